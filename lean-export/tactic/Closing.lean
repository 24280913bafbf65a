import Lean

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

/-- The lemmas are declared in a copy of the environment, and then written into the proof. -/
def elaborate (attempt : Attempt) (statement : Expr) : TermElabM Expr := do
  let (proof, grown) ← withEnv (← getEnv).unlockAsync do
    liftCommandElabM (runCommands (Parser.mkInputContext attempt.lemmas "<advocate>"))
    let .ok written := Parser.runParserCategory (← getEnv) `term attempt.proof
      | throwError "the proof does not parse"
    let proof ← Term.withSynthesize (Term.elabTermEnsuringType written statement)
    return (← instantiateMVars proof, ← getEnv)
  let proof ← unfoldDeclsFrom grown proof
  if proof.hasSorry || proof.hasMVar || (← Core.getMessageLog).hasErrors then
    throwError "the proof has an error"
  mkAuxTheorem statement proof

/-- A proof of the closed statement, if the attempt gives one within a few seconds. -/
def proofBy (attempt : Attempt) (statement : Expr) : TermElabM (Option Expr) := do
  let saved ← Term.saveState
  let messages ← Core.getAndEmptyMessageLog
  let apart (context : Core.Context) := { context with
    currNamespace := .anonymous, openDecls := [], maxHeartbeats := 40000000, maxRecDepth := 10000,
    options := maxRecDepth.set (maxHeartbeats.set (Elab.async.set context.options false) 40000) 10000 }
  let run := withTheReader Core.Context apart <| withCurrHeartbeats <| withLCtx {} #[] <|
    withEnableInfoTree false <| Term.withoutTacticIncrementality true <| Term.withoutErrToSorry <|
    elaborate attempt statement
  let proof ← tryCatchRuntimeEx (some <$> run) fun _ => do saved.restore; pure none
  Core.setMessageLog messages
  return proof

end Advocate
