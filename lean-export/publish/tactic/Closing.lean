import Advocate.Trying

/-! Closing a goal by a proof that the program has written. Only Lean's kernel vouches for it. -/

open Lean Meta Elab

namespace Advocate

structure Attempt where
  /-- Commands, which declare what the tactics name. -/
  lemmas : String
  /-- A term `by …`. -/
  proof : String
  deriving FromJson

partial def runCommands (input : Parser.InputContext) (state : Parser.ModuleParserState := {}) :
    Command.CommandElabM Unit := do
  let scope ← Command.getScope
  let (command, state, messages) := Parser.parseCommand input
    { env := ← getEnv, options := scope.opts, currNamespace := scope.currNamespace,
      openDecls := scope.openDecls } state {}
  if messages.hasErrors then throwError "the lemmas do not parse"
  if Parser.isTerminalCommand command then return
  Command.elabCommand command
  runCommands input state

/-- The name of a binder that the program has not seen, and so has no `intro` for. -/
def carried : Name := `_carried

elab "advocate_carry" : tactic => Tactic.liftMetaTactic1 fun goal => do
  let mut goal := goal
  repeat
    let .forallE name .. := (← instantiateMVars (← goal.getType)).cleanupAnnotations | break
    if name.eraseMacroScopes != carried then break
    goal := (← goal.intro carried).2
  return goal

def passingOverCarried (proof : Syntax) : CoreM Syntax := proof.replaceM fun
  | `(tactic| intro $names:term*) => do
    let steps ← names.mapM fun name => `(tactic| (advocate_carry; intro $name:term))
    some <$> `(tactic| ($steps;*))
  | _ => pure none

/-- Whether a proof rests on a `sorry` or on a user's axiom, other than through these theorems. -/
def restsOnMoreThan (allowed : List Name) (proof : Expr) : CoreM Bool := do
  let env ← getEnv
  (Search.citedBy env proof).anyM fun name =>
    pure (!allowed.contains name && !isOfLibrary env name && !Search.isPartOfProof env name) <&&> Search.isUnproved name

/-- The lemmas are declared in a copy of the environment, and then written into the proof. -/
def elaborate (attempt : Attempt) (statement : Expr) : TermElabM Expr := do
  let (proof, grown) ← withEnv (← getEnv).unlockAsync do
    liftCommandElabM (runCommands (Parser.mkInputContext attempt.lemmas "<advocate>"))
    let .ok written := Parser.runParserCategory (← getEnv) `term attempt.proof
      | throwError "the proof does not parse"
    let proof ← withCurrHeartbeats <|
      Term.withSynthesize (Term.elabTermEnsuringType (← passingOverCarried written) statement)
    return (← instantiateMVars proof, ← getEnv)
  let proof ← withCurrHeartbeats (unfoldDeclsFrom grown proof)
  if let some error := (← Core.getMessageLog).toList.find? (·.severity == .error) then
    throwError error.data
  if proof.hasSorry || proof.hasExprMVar then throwError "the proof has a gap"
  if ← restsOnMoreThan [] proof then throwError "it uses something that is not proved"
  withCurrHeartbeats (mkAuxTheorem statement proof)

/-- A proof of the closed statement, or why the attempt gives none within a few seconds. -/
def proofByAttempt (attempt : Attempt) (statement : Expr) : TermElabM (Except String Expr) := do
  let saved ← Term.saveState
  let messages ← Core.getAndEmptyMessageLog
  let apart (context : Core.Context) := { context with
    currNamespace := .anonymous, openDecls := [], maxHeartbeats := 40000000, maxRecDepth := 10000,
    options := maxRecDepth.set (maxHeartbeats.set (Elab.async.set context.options false) 40000) 10000 }
  let run := withTheReader Core.Context apart <| withCurrHeartbeats <| withLCtx {} #[] <|
    withEnableInfoTree false <| Term.withoutTacticIncrementality true <| Term.withoutErrToSorry <|
    elaborate attempt statement
  let proof ← tryCatchRuntimeEx (.ok <$> run) fun error => do
    let said := ((← error.toMessageData.toString).splitOn "\n").headD ""
    saved.restore
    return .error <| if error.isRuntime then "Lean takes too long over the proof that was tried"
      else s!"Lean did not accept the proof that was tried ({said})"
  Core.setMessageLog messages
  return proof

/-- The proof by the first attempt that gives one, or else why the likeliest gives none. -/
def firstProof (statement : Expr) (reason : String) : List Attempt → TermElabM (Except String Expr)
  | [] => return .error reason
  | attempt :: others => do
    let first ← proofByAttempt attempt statement
    if first.isOk then return first
    let later ← firstProof statement reason others
    return if later.isOk then later else first

end Advocate
