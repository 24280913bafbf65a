import Advocate.Closing
import Advocate.Ground
import Advocate.Recurrence
import Advocate.Translate

/-! A goal with its context, as one closed statement. What cannot be run is left out of it. -/

open Lean Meta

namespace Advocate

/-- The parts of the context that are left out, each with the reason. -/
abbrev Omitted := Array (FVarId × String)

/-- Throws the reason why something that `e` mentions was left out. Proofs are not run. -/
def requireKept (omitted : Omitted) (e : Expr) : MetaM Unit := do
  for (x, reason) in omitted do
    if e.containsFVar x && !(← isProof (.fvar x)) then throwError reason

/--
What to put around the rest of the statement, for one entry of the context. Each such node has a
`link`, which is the name of a hypothesis or else empty.
-/
def enclosure (omitted : Omitted) (entry : LocalDecl) : TranslateM (Json → Json) := do
  let type ← instantiateMVars entry.type
  requireKept omitted type
  if type.hasExprMVar then throwError "Lean has not yet inferred a part of it"
  if ← isProp type then
    let premise ← withReader ({ · with isLeading := false }) (term type)
    return fun rest => node "implies" #[premise, rest] [("link", entry.userName.toString)]
  if (← roleOf type) != .value then
    unless (← isDecision type) || entry.isLet do refuse m!"a variable of the type `{type}`"
    return id
  if let some value := entry.value? then
    if isInlined value then return id
    let value ← instantiateMVars value
    requireKept omitted value
    let (value, binder) := (← term value, ← declare entry.toExpr)
    return fun rest => node "let" #[value, rest] [("binder", binder), ("link", "")]
  let binder := (← declare entry.toExpr).setObjVal! "written" true
  let guard ← guardOf term entry.toExpr
  return fun rest =>
    node "forall" #[guard.elim rest (node "implies" #[·, rest] [("link", "")])] [("binder", binder), ("link", "")]

/-- A variable assumes nothing if its type has a value. -/
def assumesSomething (x : FVarId) : MetaM Bool := do
  let entry ← x.getDecl
  if ← isProp entry.type then return true
  if entry.isLet then return false
  -- An instance of the context could vouch for itself.
  withLCtx (← getLCtx) #[] do return (← synthInstance? (← mkAppM ``Nonempty #[entry.type])).isNone

/-- `e` without annotations, and with the values of the local definitions written in, but for proofs. -/
def spelledOut (e : Expr) : MetaM Expr := do
  let context ← (← getLCtx).foldlM (init := ← getLCtx) fun context entry =>
    return if ← isProp entry.type then context.modifyLocalDecl entry.fvarId (·.setNondep true) else context
  let e ← withLCtx' context (zetaReduce (← instantiateMVars e))
  Core.transform e (post := fun part => return .done part.cleanupAnnotations)

/--
The target under the variables and hypotheses in `links`, and what to apply a proof of that to.
Whatever else those mention, such as a decision or a proof that was left out, is `carried` along.
-/
def closedOver (links : Array Expr) (target : Expr) : MetaM (Expr × Array Expr) := do
  let mut (statement, arguments) := (← spelledOut target, [])
  for x in (← getLCtx).getFVars.reverse do
    unless links.contains x || statement.containsFVar x.fvarId! do continue
    let entry ← x.fvarId!.getDecl
    let name := if links.contains x then entry.userName else carried
    statement := .forallE name (← spelledOut entry.type) (statement.abstract #[x]) .default
    arguments := x :: arguments
  return (statement, arguments.toArray)

structure Translated where
  /-- The fields `translation`, `omitted` and `constants` of a request. -/
  request : Json
  /-- The statement that was translated, and what to apply a proof of it to. -/
  statement : Expr
  arguments : Array Expr
  /-- If it is not the goal itself. -/
  trial : Option Trial := none
  deriving Inhabited

/-- Throws if the goal cannot be run. -/
def translateGoal (goal : MVarId) : MetaM Translated := goal.withContext do
  let context : LocalContext := (← getLCtx).sanitizeNames.run' { options := ← getOptions }
  withLCtx' context <| withLimits do
    let target ← instantiateMVars (← goal.getType)
    unless ← isProp target do throwError "the goal is not a proposition"
    if target.hasExprMVar then throwError "Lean has not yet inferred a part of the goal"
    let mut (tables, omitted, enclosures) := (({} : Tables), (#[] : Omitted), [])
    for entry in context do
      if entry.isAuxDecl then continue
      let attempt := Except.ok <$> ((enclosure omitted entry).run {} |>.run tables)
      match ← tryCatchRuntimeEx (withCurrHeartbeats attempt) (.error <$> reasonOf ·) with
      | .ok (around, grown) => (enclosures, tables) := (around :: enclosures, grown)
      | .error reason => omitted := omitted.push (entry.fvarId, reason)
    requireKept omitted target
    let links ← context.getFVars.filterM fun x => do
      let entry ← x.fvarId!.getDecl
      if entry.isAuxDecl || omitted.any (·.1 == entry.fvarId) then return false
      isProp entry.type <||> (pure !entry.isLet <&&> ((isValue x).run {} |>.run' {}))
    let (conclusion, whole) ← (term target).run {} |>.run tables
    let named ← (← omitted.filterM (assumesSomething ·.1)).mapM fun (x, reason) =>
      return json% {name: $((← x.getUserName).toString), reason: $reason}
    let statement := enclosures.foldl (fun rest around => around rest) conclusion
    let (closed, arguments) ← closedOver links target
    let request := json% {translation: $(whole.around statement), omitted: $named,
      constants: $(← constantsOf closed)}
    return { request, statement := closed, arguments }

/-- Those trials of the goal with its context that differ from it, and can be run. -/
def translateTrials (goal : MVarId) : MetaM (Array Translated) := goal.withContext do
  let attempt {α : Type} (action : MetaM (Array α)) := tryCatchRuntimeEx action fun _ => pure #[]
  let trials ← attempt <| withLimits do
    let copy ← mkFreshExprSyntheticOpaqueMVar (← goal.getType)
    let statement ← instantiateMVars (← (← copy.mvarId!.revertAll).getType)
    withLCtx {} #[] (trialsOf statement)
  (trials.filter (!·.reductions.isEmpty)).flatMapM fun trial => attempt <| withLCtx {} #[] do
    let closed ← mkFreshExprSyntheticOpaqueMVar trial.statement
    let made ← translateGoal (← closed.mvarId!.introNP (getIntrosSize trial.statement)).2
    let translation := (made.request.getObjValD "translation").mergeObj (trial.description 0)
    return #[{ made with trial := some trial, request := made.request.setObjVal! "translation" translation }]

end Advocate
