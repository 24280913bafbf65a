import Advocate.Goals

/-! The steps that follow the structure of a goal: taking it apart, induction, and cases. -/

open Lean Meta Elab

namespace Advocate.Search

def introduction (target : Expr) : MetaM (Option String) := do
  let names ← freshNames (binderNames target)
  return if names.isEmpty then none else some (" ".intercalate ("intro" :: names))

/-- Splits the target, in a way that loses nothing. -/
def splitting (goal : MVarId) : MetaM (Option String) := do
  let target ← opened (← goal.getType)
  if target.isAppOf ``Iff || target.isAppOf ``And && ((← goal.getType).isAppOf ``And || !(← isPlain target)) then
    return "constructor"
  let some (type, _, _) := target.eq? | return none
  let type ← whnfR type
  if type.isForall || type.isAppOf `Set || type.isAppOf `Finset then
    return s!"ext1 {(← freshNames [`x]).head!}"
  return none

/-- Goes through the Booleans within a value, and gives the number of cases. -/
partial def casesFor (type : Expr) : MetaM (Pattern × Nat) := do
  match_expr ← whnfR type with
  | Bool => return (⟨"_ | _", []⟩, 2)
  | Prod left right =>
    let ((first, count), (second, more)) := (← casesFor left, ← casesFor right)
    return (if count * more == 1 then { names := [`x] } else first.pair second, count * more)
  | _ => return ({ names := [`x] }, 1)

/-- Cases on a variable with few of them, such as a side, or on a hypothesis of an inductive predicate. -/
def caseSplits (goal : MVarId) : MetaM (Array Script) := do
  let terms ← termsOf goal
  (← entries).reverse.filterMapM fun entry => do
    let name ← spelled entry.userName
    let type ← whnfR (← instantiateMVars entry.type)
    if let some (.inductInfo info) := type.getAppFn.constName?.bind (← getEnv).find? then
      if !isOfLibrary (← getEnv) info.name && info.ctors.length > 1 then return some [s!"cases {name}"]
    let (pattern, count) ← casesFor type
    if count == 1 || count > 16 || !terms.any (·.containsFVar entry.fvarId) then return none
    return some [← pattern.obtaining name]

/-- The arguments of a call that its recursion changes. There are none unless it is the user's. -/
def changingArguments (call : Expr) : MetaM (Array Expr) := do
  let env ← getEnv
  let .const name _ := call.getAppFn | return #[]
  let some (fixed : FixedParamPerms) := (Structural.eqnInfoExt.find? env name).map (·.fixedParamPerms) <|>
    (WF.eqnInfoExt.find? env name).map (·.fixedParamPerms) | return #[]
  if isOfLibrary env name then return #[]
  return call.getAppArgs.zipIdx.filterMap fun (argument, i) => if fixed.perms[0]!.isFixed i then none else argument

/-- The argument that a structural recursion goes down. -/
def recursionArgument (call : Expr) : MetaM (Option Expr) :=
  return (call.getAppFn.constName?.bind (Structural.eqnInfoExt.find? (← getEnv))).bind (call.getAppArgs[·.recArgPos]?)

/--
Inductions on a hypothesis, along a recursive call or on a variable, the likeliest first. The variables
that change along a recursion are generalised. The second kind follow no recursion of the user's.
-/
def inductions (goal : MVarId) : MetaM (Array Script × Array Script) := do
  let env ← getEnv
  let terms ← (← termsOf goal).mapM fun term => do
    -- A recursion may lie behind a definition.
    let names ← (← definitionsAmong (← symbolsOf term)).filterM fun name => return !(← isRecursiveDefinition name)
    return mkAnd term (← deltaExpand term names.contains)
  let calls ← subterms terms fun e => return !(← changingArguments e).isEmpty
  let predicates ← (← hypotheses).filterMapM fun entry => do
    let type ← whnfR (← instantiateMVars entry.type)
    let some (.inductInfo info) := type.getAppFn.constName?.bind env.find? | return none
    return if info.isRec then some (entry, type, type.getAppArgs.extract info.numParams) else none
  let changing := (← calls.flatMapM changingArguments) ++ predicates.flatMap (·.2.2)
  let descending ← calls.filterMapM recursionArgument
  let isIn (terms : Array Expr) (entry : LocalDecl) := terms.any (·.containsFVar entry.fvarId)
  let variables ← (← entries).filterM fun entry => return !entry.isLet && !(← isProp entry.type) && isIn terms entry
  let on (subject : LocalDecl) (principle := "") (isFree : LocalDecl → Bool := isIn changing) : MetaM Script := do
    let free := variables.filter fun entry => isFree entry && entry.fvarId != subject.fvarId &&
      !subject.type.containsFVar entry.fvarId && !entry.type.containsFVar subject.fvarId
    let others ← free.toList.mapM (spelled ·.userName)
    return [" ".intercalate ([s!"induction {← spelled subject.userName}{principle}"] ++
      if others.isEmpty then [] else "generalizing" :: others)]
  let mut ranked : Array (Nat × Script) := #[]
  for (entry, _, _) in predicates do ranked := ranked.push (0, ← on entry)
  for entry in ← hypotheses do
    let some (type, _, low, high) := entry.type.cleanupAnnotations.app4? ``LE.le | continue
    if type.isConstOf ``Nat && low.isFVar && high.isFVar && descending.contains high then
      ranked := ranked.push (1, ← on entry (isFree := fun _ => false))
  for call in calls do
    if (← recursionArgument call).isNone && (← changingArguments call).all (·.isFVar) then
      ranked := ranked.push (1, [s!"fun_induction {(← ppExpr call).pretty 10000}"])
  let hasDefinitions := !(← definitionsAmong (← terms.flatMapM symbolsOf)).isEmpty
  let isFolded := [`Finset.card, `Finset.sum, `Finset.prod, `Finset.sup].any terms[0]!.getUsedConstants.contains
  let isSequence (entry : LocalDecl) := entry.type.isForall && entry.type.bindingDomain!.isConstOf ``Nat
  for entry in variables.reverse do
    let some head := (← whnfR entry.type).getAppFn.constName? | continue
    let isData (other : LocalDecl) :=
      !other.type.isForall && !other.type.isProp && !other.type.isSort && !other.binderInfo.isInstImplicit
    if head == `Finset && env.contains `Finset.induction_on && isFolded && isIn (terms.extract 0 1) entry then
      ranked := ranked.push (5, ← on entry " using Finset.induction_on")
    unless (env.find? head).any fun | .inductInfo info => info.isRec | _ => false do continue
    if descending.contains entry.toExpr then ranked := ranked.push (2, ← on entry)
    else if isIn descending entry then ranked := ranked.push (3, ← on entry)
    else if head != ``Nat || !hasDefinitions || variables.any isSequence then
      ranked := ranked.push (if head == ``Nat then 6 else 4, ← on entry (isFree := isData))
  let (first, second) := (ranked.toList.mergeSort (·.1 ≤ ·.1)).toArray.partition (·.1 < 4)
  return (first.map (·.2), second.map (·.2))

end Advocate.Search
