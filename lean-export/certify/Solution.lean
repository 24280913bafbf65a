import Advocate.Meaning

/-! Compiles a proof or a disproof as `lean` does, and says what its `solution` states and rests on. -/

namespace Advocate
open Lean

structure SolutionRequest where
  text : String
  /-- Whether it must be a negation, whose meaning is then that of what it denies. -/
  isDisproof : Bool
  unexposed : List Name
  deriving FromJson

/-- Lean's messages go to standard output, so an answer without fields comes with an error there. -/
def examineSolution (request : SolutionRequest) : IO Json := do
  let options := Language.maxErrors.set (Elab.autoImplicit.set {} false) 0
  let some env ← Elab.runFrontend request.text options "" `Check (jsonOutput := true)
    | return json% {}
  let examine : MetaM Json := do
    let statement := (← getConstInfo `solution).type
    let meaning ← (if request.isDisproof then statement.consumeMData.not? else some statement).mapM
      (meaningOf · request.unexposed)
    return json% { meaning: $(meaning.getD ""), axioms: $(← collectAxioms `solution) }
  let context := { fileName := "", fileMap := default, maxHeartbeats := 0, maxRecDepth := 10000 }
  return (← examine.run'.toIO context { env }).1

end Advocate
