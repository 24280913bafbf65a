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
    if step.startsWith "intro " && line.startsWith "intro " then s!"{step}{line.drop 5}" :: rest else step :: line :: rest
  | scripts =>
    match scripts.eraseDups with
    | [[line]] => [s!"{step} <;> {line}"]
    | _ => step :: scripts.flatMap fun script =>
      script.mapIdx fun i line => (if i == 0 then "· " else "  ") ++ line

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

/-- The constants of a proof, with those of the parts that its tactics have made theorems of. -/
partial def citedBy (env : Environment) (proof : Expr) : Array Name := proof.getUsedConstants.flatMap fun name =>
  match env.find? name with
  | some (.thmInfo info) =>
    if name.isInternalDetail && !env.isImportedConst name then (citedBy env info.value).push name else #[name]
  | _ => #[name]

/-- Whether a proof cites a theorem that is only stated, as `simp` may do unasked. -/
def citesUnproved (env : Environment) (proof : Expr) : Bool := (citedBy env proof).any fun name =>
  !name.isInternalDetail && !isOfLibrary env name &&
    (env.find? name).any fun | .thmInfo info => info.value.getLambdaBody.isSorry | _ => false

def proofBy (script : Script) (goal : MVarId) (limit : Nat) : TermElabM (Option Expr) := do
  let some [] ← run script goal limit | return none
  let proof ← instantiateMVars (.mvar goal)
  return if proof.hasSyntheticSorry || proof.hasExprMVar || citesUnproved (← getEnv) proof then none else proof

/-- Whether the tactics close the goal, which they leave as it was. -/
def closes (script : Script) (goal : MVarId) (limit : Nat) : TermElabM Bool :=
  aside (Option.isSome <$> proofBy script goal limit)

end Advocate.Search
