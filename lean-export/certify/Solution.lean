import Advocate.Meaning

/-! Compiles a proof or a disproof as `lean` does, and says what its `solution` states and rests on. -/

namespace Advocate
open Lean

structure SolutionRequest where
  text : String
  /-- Whether it must be a negation, whose meaning is then that of what it denies. -/
  isDisproof : Bool
  /-- For each lemma that it imports, each that it takes as a hypothesis, and the rest of its statement. -/
  unexposed : List (List Name)
  /-- The imported theorems that it may rest on, whatever their proofs. -/
  imported : List Name
  deriving FromJson

/-- All the requests of one process have the same imports. -/
initialize loadedImports : IO.Ref (Option Environment) ← IO.mkRef none

def compileSolution (text : String) : IO (Option Environment) := do
  let options := Elab.async.set (Language.maxErrors.set (Elab.autoImplicit.set {} false) 0) false
  let input := Parser.mkInputContext text ""
  let (header, afterHeader, messages) ← Parser.parseHeader input
  if (← loadedImports.get).isNone then
    let (env, messages) ← processImports header options input `Check
    exitOnAny messages
    loadedImports.set env
  let some env ← loadedImports.get | return none
  let { env, messages, .. } :=
    (← Elab.IO.processCommands input afterHeader (Elab.Command.mkState env messages options)).commandState
  for message in messages.toList do IO.println (← message.toJson).compress
  return if messages.hasErrors then none else some env

def meaningsOf (statement : Expr) : List (List Name) → MetaM (List String)
  | [] => pure []
  | [last] => return [← meaningOf statement last]
  | first :: others => do
    let some (premise, rest) := statement.consumeMData.arrow? | return []
    return (← meaningOf premise first) :: (← meaningsOf rest others)

/-- The axioms of a constant, without those that it has only through the `imported` theorems. -/
partial def axiomsBeside (imported : List Name) (name : Name) : StateT NameSet MetaM (Array Name) := do
  if imported.contains name || (← get).contains name then return #[]
  modify (·.insert name)
  let info ← getConstInfo name
  if imported.isEmpty || (← getEnv).isImportedConst name || info matches .axiomInfo _ then
    return ← collectAxioms name
  info.getUsedConstantsAsSet.toArray.flatMapM (axiomsBeside imported)

/-- Lean's messages go to standard output, so an answer without fields comes with an error there. -/
def examineSolution (request : SolutionRequest) : IO Json := do
  let some env ← compileSolution request.text | return json% {}
  let examine : MetaM Json := do
    let statement := (← getConstInfo `solution).type
    let meanings ← (if request.isDisproof then statement.consumeMData.not? else some statement).mapM
      (meaningsOf · (request.unexposed.drop request.imported.length))
    let lemmas ← (request.imported.zip request.unexposed).mapM fun (name, unexposed) => do
      meaningOf (← getConstInfo name).type unexposed
    let axioms ← (axiomsBeside request.imported `solution).run' {}
    return json% { meanings: $(lemmas ++ meanings.getD []), axioms: $(axioms.toList.eraseDups) }
  let context := { fileName := "", fileMap := default, maxHeartbeats := 0, maxRecDepth := 10000 }
  return (← examine.run'.toIO context { env }).1

end Advocate
