import Advocate.Frontend
import Advocate.Search

/-! The search as a program. It reads a file once, and then takes requests about its theorems. -/

open Lean Meta Elab

namespace Advocate.Search

/-- A lemma that the proof may use. -/
structure Offer where
  name : String
  /-- Its statement, if it is one of the wall game's, which the file does not declare. -/
  text : String
  isOpen : Bool
  hasProof : Bool
  isNeeded : Bool
  deriving FromJson

structure Request extends Frontend.Request where
  /-- Empty for an example. -/
  name : String
  lines : Nat × Nat
  offers : Array Offer
  heartbeats : Nat
  deriving FromJson

/-- A statement of the file, with what was declared when it was read. -/
structure Site where
  line : Nat
  statement : Expr
  env : Environment

initialize sites : IO.Ref (Option (Array Site)) ← IO.mkRef none

def sitesOf (request : Frontend.Request) : IO (Array Site) := do
  if (← sites.get).isNone then
    sites.set (some #[])
    let note (statement : Expr) : MetaM Json := do
      if (← getRef).getPos?.isSome then
        let site := { line := (← getRefPosition).line, statement, env := ← getEnv }
        sites.modify (·.map (·.push site))
      return json% {}
    discard <| Frontend.readFile note request (request.module.foldl Name.str .anonymous)
  return (← sites.get).getD #[]

def statementOf (offer : Offer) : TermElabM (Option Expr) := do
  let env ← getEnv
  if offer.text.isEmpty then
    return ((Frontend.findDeclared env offer.name.toName).filter (·.levelParams.isEmpty)).map (·.type)
  unless env.contains `AngelDevil.wallTrace do return none
  let .ok written := Parser.runParserCategory env `term s!"open AngelDevil in {offer.text}" | return none
  observing? <| Term.withoutErrToSorry <| Term.elabTermAndSynthesize written none

def answer (request : Request) : IO Json := do
  let isMeant (site : Site) := request.lines.1 ≤ site.line && site.line ≤ request.lines.2 &&
    (request.name.isEmpty || (Frontend.findDeclared site.env request.name.toName).any (·.type == site.statement))
  let some { statement, env, .. } := (← sitesOf request.toRequest).find? isMeant | return json% {}
  let look : TermElabM Json := do
    let lemmas ← request.offers.zipIdx.filterMapM fun (offer, place) => do
      return (← statementOf offer).map fun statement => { offer with place, statement }
    let goal ← mkFreshExprSyntheticOpaqueMVar statement
    let some { script, lemmas } ← search goal.mvarId! lemmas request.heartbeats | return json% {}
    return json% { script: $script, lemmas: $(lemmas.map (·.place)) }
  let context := { fileName := "", fileMap := default, maxHeartbeats := 0, maxRecDepth := 4000 }
  return (← (tryCatchRuntimeEx look fun _ => pure (json% {})).run'.run'.toIO context { env }).1

end Advocate.Search
