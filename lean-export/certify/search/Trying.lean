import Advocate.Ground

/-! Trying tactics that are given as text. Limits are in heartbeats, so load changes no result. -/

open Lean Meta Elab

namespace Advocate.Search

/-- Lines of tactics. -/
abbrev Script := List String

def commas (words : List String) : String := ", ".intercalate words

/-- `step`, and then a script for each of the goals that it leaves. -/
def Script.after (step : String) : List Script → Script
  | [line :: rest] =>
    if step.startsWith "intro " && line.startsWith "intro " then s!"{step}{line.drop 5}" :: rest
    else step :: line :: rest
  | scripts =>
    match scripts.eraseDups with
    | [[line]] => [s!"{step} <;> {line}"]
    | _ => step :: scripts.flatMap fun script =>
      script.mapIdx fun i line => (if i == 0 then "· " else "  ") ++ line

/-- Thousands of heartbeats for one step, which is about a third of a second. -/
def stepLimit : Nat := 3500

/-- The goals that the tactics leave, unless they fail or take over `limit` thousand heartbeats. -/
def run (script : Script) (goal : MVarId) (limit : Nat) : TermElabM (Option (List MVarId)) := do
  let text := "(" ++ "\n ".intercalate script ++ ")"
  let .ok tactics := Parser.runParserCategory (← getEnv) `tactic text | return none
  let saved ← Term.saveState
  let limited (context : Core.Context) := { context with
    maxHeartbeats := limit * 1000, maxRecDepth := 2000,
    options := maxRecDepth.set (maxHeartbeats.set (Elab.async.set context.options false) limit) 2000 }
  let attempt := withTheReader Core.Context limited <| withCurrHeartbeats <|
    withEnableInfoTree false <| Term.withoutTacticIncrementality true <| Term.withoutErrToSorry <|
    Term.withSynthesize <| Tactic.run goal (Tactic.withoutRecover (Tactic.evalTactic tactics))
  Core.resetMessageLog
  let left ← tryCatchRuntimeEx (some <$> attempt) fun _ => pure none
  let isClean := left.isSome && !(← Core.getMessageLog).hasErrors
  unless isClean do saved.restore
  Core.setMessageLog saved.meta.core.messages
  return if isClean then left else none

/-- Whatever the action assigns or declares is taken back. -/
def aside {m α} [Monad m] [MonadLiftT TermElabM m] [MonadFinally m] (action : m α) : m α := do
  let saved ← (Term.saveState : TermElabM _)
  try action finally (saved.restore : TermElabM _)

/--
Starts an action that leaves no trace on another thread. Whoever waits for its result is charged its
heartbeats, so that it counts as if it had run there and then.
-/
def ahead {α} (action : TermElabM α) (cancel : IO.CancelToken) : TermElabM (TermElabM α) := do
  let (context, state, metaContext, metaState) := (← read, ← get, ← readThe Meta.Context, ← getThe Meta.State)
  let measured (_ : Unit) : CoreM (α × Nat) := do
    let start ← IO.getNumHeartbeats
    return (← (action.run' context state).run' metaContext metaState, (← IO.getNumHeartbeats) - start)
  let task ← EIO.asTask ((← Core.wrapAsync measured cancel) ())
  return do
    let (result, heartbeats) ← liftExcept (← IO.wait task)
    IO.addHeartbeats heartbeats
    return result

/-- Whether it is one of the theorems that tactics make of their results. -/
def isPartOfProof (env : Environment) (name : Name) : Bool :=
  (privateToUserName name).isInternalDetail && !env.isImportedConst name && (env.find? name).any (·.isTheorem)

/-- The constants of a proof, with those of its parts. -/
partial def citedBy (env : Environment) (proof : Expr) : Array Name := proof.getUsedConstants.flatMap fun name =>
  match env.find? name with
  | some (.thmInfo info) => if isPartOfProof env name then (citedBy env info.value).push name else #[name]
  | _ => #[name]

/-- Whether it rests on a `sorry` or on an axiom of the user's. -/
def isUnproved (name : Name) : CoreM Bool :=
  return !(← collectAxioms name).all [``propext, ``Classical.choice, ``Quot.sound].contains

/-- Whether a proof cites such a theorem, as `simp` and `grind` may do unasked. This only steers the search. -/
def citesUnproved (proof : Expr) : CoreM Bool := do
  let env ← getEnv
  (citedBy env proof).anyM fun name =>
    pure (!(privateToUserName name).isInternalDetail && !isOfLibrary env name && !isReservedName env name &&
      (env.find? name).any (·.isTheorem)) <&&> isUnproved name

def proofBy (script : Script) (goal : MVarId) (limit : Nat) : TermElabM (Option Expr) := do
  let some [] ← run script goal limit | return none
  let proof ← instantiateMVars (.mvar goal)
  return if proof.hasSyntheticSorry || proof.hasExprMVar || (← citesUnproved proof) then none else proof

/-- Whether the tactics close the goal, which they leave as it was. -/
def closes (script : Script) (goal : MVarId) (limit : Nat) : TermElabM Bool :=
  aside (Option.isSome <$> proofBy script goal limit)

end Advocate.Search
