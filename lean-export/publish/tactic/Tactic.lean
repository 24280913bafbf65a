import Advocate.Goal
import Advocate.Suggesting
import Advocate.Witness

/-! The tactic and the command, which put one request to `advocate tactic --answer`. -/

open Lean Meta Elab

namespace Advocate

register_option advocate.program : String := {
  defValue := "advocate"
  descr := "the program behind the tactic `advocate`: a name on PATH, or a path" }

/-- The program answers only the file that it would write itself. -/
def fingerprint : String := "@FINGERPRINT@"

def gameNames : Array Name := #[@NAMES@]

structure Reply where
  /-- Whether the goal is to be admitted, or the term has a value. -/
  passes : Bool
  /-- Its name, or `possible` for a counterexample to a goal of which something was left out. -/
  verdict : String
  text : String
  /-- Ways to prove a goal that is `proved`, the likeliest first. -/
  attempts : List Attempt := []
  /-- Why there is none for such a goal. Empty for any other. -/
  obstacle : String := ""
  /-- What Lean must accept before the verdict is shown, and what to say if it rejects that. -/
  awaited : Option (Witness.Example × String) := none
  deriving FromJson

/-- The program stops when it gets more input after the request, or when its input ends. -/
def converse (program : String) (arguments : Array String) (request : Json) :
    CoreM IO.Process.Output := do
  let path := ((← IO.getEnv "PATH").map (System.SearchPath.parse ·)).getD [] ++ [← IO.appDir]
  let child ← IO.Process.spawn {
    cmd := program, args := #["tactic", "--answer"] ++ arguments
    env := #[("PATH", System.SearchPath.toString path)]
    stdin := .piped, stdout := .piped, stderr := .piped }
  let stdout ← IO.asTask child.stdout.readToEnd .dedicated
  let stderr ← IO.asTask child.stderr.readToEnd .dedicated
  let send (line : String) := discard <| (do child.stdin.putStrLn line; child.stdin.flush).toBaseIO
  let exitCode ← IO.mkRef 0
  try
    send request.compress
    while !(← IO.hasFinished stdout) do
      Core.checkInterrupted
      IO.sleep 10
  finally
    send ""
    exitCode.set (← child.wait)
  return { exitCode := ← exitCode.get, stdout := ← IO.ofExcept stdout.get,
           stderr := ← IO.ofExcept stderr.get }

def ask (request : Json) (arguments : Array String := #[]) : CoreM Reply := do
  let env ← getEnv
  let origins := gameNames.toList.map fun name => (name.toString, toJson (moduleOf env name))
  let request := request.mergeObj <| json% {
    fingerprint: $fingerprint, lean: $Lean.versionString, file: $(← getFileName), origins: $(Json.mkObj origins) }
  let program := advocate.program.get (← getOptions)
  let output ← converse program arguments request
  if let .ok reply := Json.parse output.stdout >>= fromJson? then return reply
  let complaint := output.stderr.trimAscii.toString
  if output.exitCode == 255 then
    throwError "advocate: the program `{program}` did not start. Install it on the PATH that your \
      editor has, or name it by `set_option advocate.program \"/path/to/advocate\"`."
  if complaint.contains "--answer" then
    throwError "advocate: the program `{program}` is older than this Advocate.lean. Update it."
  throwError (if complaint.isEmpty then s!"advocate ended with the code {output.exitCode}" else complaint)

syntax setting := atomic(" (" ident " := ") (num <|> scientific <|> ident) ")"
syntax switch := " +" noWs ident

def argumentsOf (option : Syntax) : CoreM (Array String) := do
  let name := option[1].getId.eraseMacroScopes.toString
  let value := if option.isOfKind ``switch then "true"
    else if option[3].isIdent then option[3].getId.eraseMacroScopes.toString
    else option[3][0].getAtomVal
  match name, value with
  | "probe", "true" => return #["--probe"]
  | "probe", "false" => return #[]
  | "rounds", _ | "timeout", _ | "engine", _ => return #[s!"--{name}={value}"]
  | _, _ => throwErrorAt option
    "advocate takes `(rounds := 8)`, `(timeout := 5)`, `(engine := z3)` and `+probe`"

def proofFrom (reply : Reply) (goal : Translated) : TermElabM (Except String Expr) :=
  return (← firstProof goal.statement reply.obstacle reply.attempts).map (mkAppN · goal.arguments)

/--
A proof of the goal from no more of its context than it mentions. A witness, or a value that the
kernel computes, is found only where there is no hypothesis.
-/
def proofAlone (goal : MVarId) (whole : Translated) (options : Array String) :
    TermElabM (Option (Reply × Expr)) := goal.withContext do
  let copy ← mkFreshExprSyntheticOpaqueMVar (← goal.getType)
  let alone ← translateGoal (← copy.mvarId!.cleanup (indirectProps := false))
  if alone.arguments == whole.arguments then return none
  let reply ← ask alone.request options
  return (← proofFrom reply alone).toOption.map (reply, ·)

/--
The reply on the goal, or on its first trial if it needs its type variables. While that is open, the
other trials may refute it, or pass where it did not.
-/
def askAbout (goal : MVarId) (arguments : Array String) : MetaM (Translated × Reply) := do
  let trials := (← translateTrials goal).toList
  let hasTypes := trials.any (·.trial.any (!·.types.isEmpty))
  let itself ← tryCatchRuntimeEx (Except.ok <$> translateGoal goal) (.error <$> reasonOf ·)
  if let (.error reason, false) := (itself, hasTypes) then
    return (default, { passes := false, verdict := "unsupported", text := s!"unsupported: {reason}" })
  let asked (translated : Translated) := return (translated, ← ask translated.request arguments)
  let ((first, reply), others) ← match ← itself.toOption.mapM asked, trials with
    | some own, trial :: others =>
      if hasTypes && own.2.attempts.isEmpty then pure (← asked trial, others) else pure (own, trials)
    | some own, [] => pure (own, [])
    | none, _ => pure (← asked trials.head!, trials.tail)
  let refutes (reply : Reply) := !reply.passes && reply.awaited.any (·.1.followsLean)
  if refutes reply || !reply.attempts.isEmpty then return (first, reply)
  let briefly := if arguments.any (·.startsWith "--timeout") then arguments else arguments.push "--timeout=1"
  let mut best := (first, reply)
  for other in others do
    let reply ← ask other.request briefly
    if refutes reply then return (other, reply)
    -- A trial's proof would be none of the goal.
    if reply.passes && !best.2.passes && other.trial.any (·.weight > 0) then
      best := (other, { reply with attempts := [] })
  return best

/-- Thousands of heartbeats for Lean's own search, which a bound or an engine turns off. -/
def heartbeatsFor (arguments : Array String) : Nat :=
  if arguments.any fun word => word.startsWith "--rounds" || word.startsWith "--engine" then 0 else
  let seconds := arguments.findSome? fun word => (word.dropPrefix? "--timeout=").bind (·.toNat?)
  seconds.elim 16000 (4000 * ·)

def isRefuted (statement : Expr) : MetaM Bool := withLCtx {} #[] do
  let goal := (← (← mkFreshExprSyntheticOpaqueMVar statement).mvarId!.introNP (getIntrosSize statement)).2
  try return (← askAbout goal #["--timeout=3"]).2.verdict == "refuted" catch _ => return false

/-- Throws the reply, unless Lean lets it stand. -/
def confirm (translated : Translated) (reply : Reply) : MetaM Unit := do
  let some (values, apology) := reply.awaited | return
  let opinion ← Witness.opinion translated.statement values
  if let .ok (.str why) := opinion.getObjVal? "rejected" then throwError "undecided: {why}\n  {apology}"
  if let .ok (.str why) := opinion.getObjVal? "unsettled" then throwError "undecided: {why}"

/-- The proof that the program has written for a goal that passes, or why there is none. -/
def writtenProof (goal : MVarId) (translated : Translated) (reply : Reply) (arguments : Array String) :
    TermElabM (Except String (Reply × Expr)) := do
  let outcome := (← proofFrom reply translated).map (reply, ·)
  let .error reason := outcome | return outcome
  if reason.isEmpty && (← instantiateMVars (← goal.getType)).hasFVar then return outcome
  return (← proofAlone goal translated arguments).elim outcome .ok

/--
Looks for a counterexample to the goal, and shows it. If there is none, it closes the goal with a
proof where it finds one, and otherwise admits the goal with a warning.
It takes `(rounds := 8)`, `(timeout := 5)`, `(engine := z3)` and `+probe`.
-/
elab (name := tactic) "advocate" options:(ppSpace colGt (setting <|> switch))* : tactic => do
  let arguments ← options.flatMapM (argumentsOf ·.raw)
  let goal ← Tactic.getMainGoal
  Tactic.replaceMainGoal []
  let (translated, reply) ← askAbout goal arguments
  confirm translated reply
  if ["refuted", "vacuous"].contains reply.verdict then throwError reply.text
  let closed (text : String) := logInfo (text ++ "\nThe goal is closed by a proof that Lean has checked.")
  let mayBeProved := heartbeatsFor arguments > 0 && (← isProp (← goal.getType)) &&
    !(← instantiateMVars (← goal.getType)).hasExprMVar
  let found ← if mayBeProved then suggestionFor goal (heartbeatsFor arguments) isRefuted else pure none
  if let some found := found.filter (·.openLemmas.isEmpty) then
    if ← found.apply goal then
      let probes := if arguments.contains "--probe" then (reply.text.splitOn "\n").tail else []
      closed (if reply.verdict == "proved" then reply.text else "\n".intercalate ("proved (lean)" :: probes))
      return ← found.offer
  let outcome ← if reply.passes then writtenProof goal translated reply arguments else pure (.error "")
  if let .ok (reply, proof) := outcome then
    closed reply.text
    return ← goal.assign proof
  if let some found := found then
    if ← found.apply goal then
      let names := Search.commas (found.openLemmas.map (s!"`{privateToUserName ·}`"))
      logWarning s!"{reply.text}\nThe goal follows from what is not proved yet: {names}."
      return ← found.offer
  unless reply.passes do throwError reply.text
  let because := match outcome with | .error "" | .ok _ => "" | .error reason => s!": {reason}"
  logWarning s!"{reply.text}\nThe goal is admitted without a proof{because}."
  goal.admit (synthetic := false)

/-- As with `sorry`, a proof that is still to come may use any hypothesis. -/
@[unused_variables_ignore_fn] def isUnfinished : Linter.IgnoreFunction := fun _ above _ =>
  above.getLast?.any fun (command, _) => (command.find? (·.isOfKind ``tactic)).isSome

/-- The value of a closed term, even if its definitions are noncomputable. -/
elab (name := evaluation) keyword:"#advocate_eval " written:term : command =>
  Command.runTermElabM fun _ => withRef keyword do
    let e ← instantiateMVars (← Term.withoutErrToSorry (Term.elabTermAndSynthesize written none))
    if e.hasFVar || e.hasExprMVar then throwErrorAt written "this term is not closed"
    let reply ← ask (json% {translation: $(← translate e), evaluates: true})
    if reply.passes then logInfo reply.text else throwError reply.text

end Advocate
