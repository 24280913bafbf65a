import Advocate.Ground

/-!
Leaves out the tactic proofs within definitions and statements, as `by sorry` would. Unless a short run
confirms one, what it had to show is kept as an *obligation* of its declaration, so that the program
can look for a false one.
-/

namespace Advocate.Frontend
open Lean Meta Elab

def obligationName (owner : Name) (index : Nat) : Name := owner.str s!"_obligation_{index}"

/-- Each is a definition of type `Prop`, so that it reaches those who import its module. -/
partial def obligationsOf (env : Environment) (owner : Name) (index := 0) : List ConstantInfo :=
  (env.find? (obligationName owner index)).elim [] (· :: obligationsOf env owner (index + 1))

/-- The goal for all values of its context, or `True` if that cannot be said outside the declaration. -/
def closedGoal (goal : MVarId) : MetaM Expr := withoutModifyingMCtx do
  let closed ← (← getLCtx).foldrM (init := ← instantiateMVars (← goal.getType)) fun entry body => do
    if entry.isAuxDecl || entry.type.isSort && !body.containsFVar entry.fvarId then return body
    instantiateMVars (← mkForallFVars #[entry.toExpr] body)
  return if closed.hasMVar || closed.hasFVar || closed.hasLevelParam then mkConst ``True else closed

def noteObligation (goal : MVarId) : TermElabM Unit := do
  let some owner ← Term.getDeclName? | return
  unless ← isProp (← goal.getType) do return
  let closed ← try closedGoal goal catch _ => pure (mkConst ``True)
  let { line, column } ← getRefPosition
  let label := KVMap.empty.insert `line (.ofNat line) |>.insert `column (.ofNat column)
    |>.insert `goal (.ofString ((← ppExpr (← goal.getType)).pretty 100000))
  let note (claim : Expr) : TermElabM Unit := do
    addDecl (forceExpose := true) <| .defnDecl {
      name := obligationName owner (obligationsOf (← getEnv) owner).length, levelParams := [],
      type := mkSort 0, value := .mdata label claim, hints := .opaque, safety := .safe }
  let env ← getEnv
  try note closed catch _ => setEnv env *> note (mkConst ``True)

def leaveOut (goal : MVarId) : Tactic.TacticM Unit := do
  goal.assign (← mkSorry (← goal.getType) (synthetic := false))
  Tactic.replaceMainGoal []

/-- Whether a statement says less once it has this variable of the section. -/
def isAssumption (x : Expr) : MetaM Bool := do
  let type ← inferType x
  if ← forallTelescopeReducing type fun _ result => pure (result.isAppOf ``Decidable) then return false
  if (← x.fvarId!.getBinderInfo).isInstImplicit || (← isProp type) then return true
  return (← synthInstance? (← mkAppM ``Nonempty #[type])).isNone

/-- An option, which is set while a theorem's statement is read. -/
def inStatement : Name := `advocate.inStatement

/-- Whether the tactics at hand have this word as the author wrote them, whether or not they parse. -/
def hasWord (words : List String) : CoreM Bool := do
  let (some start, some stop) := ((← getRef).getPos?, (← getRef).getTrailingTailPos?) | return false
  let text := String.Pos.Raw.extract (← getFileMap).source start stop
  return (text.split (!isIdRest ·)).any (words.contains ·.copy)

/-- Whether the tactics close the goal. If not, they leave no trace. -/
def succeeds (tactics : Syntax) : Tactic.TacticM Bool := do
  let saved ← Tactic.saveState
  tryCatchRuntimeEx
    (Tactic.withoutRecover (Term.withoutErrToSorry (Tactic.evalTactic tactics)) *> Tactic.done *> pure true)
    fun _ => saved.restore *> pure false

def soonSucceeds (tactics : Syntax) : Tactic.TacticM Bool := do
  -- Heartbeats do not bound what these compute.
  if ← hasWord ["native", "native_decide", "bv_decide", "run_tac"] then return false
  -- The kernel goes by the option, and does far more in a heartbeat.
  withCurrHeartbeats <| withOptions (maxHeartbeats.set · 500) <|
    withTheReader Core.Context ({ · with maxHeartbeats := 5000 * 1000 }) (succeeds tactics)

/-- Whether a proof has a gap, or cites one of the user's theorems, whose proofs are left out. -/
def takesOnTrust (env : Environment) (proof : Expr) : Bool :=
  proof.hasSorry || (groundOf env proof).any fun name =>
    !(privateToUserName name).isInternalDetail && (env.find? name).any fun
      | .thmInfo info => info.value.hasSorry
      | info => info matches .axiomInfo _

/-- Those of the section's `variables` that the declaration may have only if this proof uses them. -/
def optionalAmong (variables : Array Expr) (goal : Expr) : MetaM (Array Expr) := do
  let own := (← getLCtx).getFVars.filter (!variables.contains ·)
  let types ← own.mapM fun x => do instantiateMVars (← inferType x)
  let used ← ((types.push goal).foldl collectFVars {}).addDependencies
  return variables.filter (!used.fvarSet.contains ·.fvarId!)

/--
What the tactics make is kept only where they have a say in more than the proof: they make data,
fill in a hole, decide which way a `first` takes, or may bring in a variable of the section.
-/
def runOrLeaveOut (tactics : Option Syntax) : Tactic.TacticM Unit := Tactic.withMainContext do
  let goal ← Tactic.getMainGoal
  let type ← instantiateMVars (← goal.getType)
  let context ← readThe Term.Context
  let isStatement := (← getOptions).getBool inStatement
  let variables := (← getLCtx).getFVars.filter context.sectionFVars.values.contains
  let mayAssume ← variables.anyM (isAssumption ·)
  let isNeeded := !(← isProp type) || mayAssume && isStatement
  let optional ← if isStatement then pure #[] else optionalAmong variables type
  if let some tactics := tactics then
    if isNeeded || !context.errToSorry then return ← Tactic.evalTactic tactics
    let hasHole ← (← getLCtx).anyM fun entry => do
      let entry ← instantiateLocalDeclMVars entry
      return entry.type.hasExprMVar || (entry.value? true).any (·.hasExprMVar)
    let saved ← Tactic.saveState
    if ← (if mayAssume || type.hasExprMVar then succeeds else soonSucceeds) tactics then
      let isTrusted := takesOnTrust (← getEnv) (← instantiateMVars (.mvar goal))
      unless type.hasExprMVar || hasHole || !optional.isEmpty do saved.restore *> leaveOut goal
      if isTrusted then noteObligation goal
      return
  else if isNeeded then
    -- An exception could send a `first` on its other way.
    logError "these tactics do not parse"
  let mayUse (x : Expr) : MetaM Bool := do
    isAssumption x <||> hasWord [(← x.fvarId!.getUserName).toString]
  if let some x ← optional.findM? (mayUse ·) then
    logError m!"this proof does not go through here, so `{x}` may or may not be an argument of its \
      definition"
  noteObligation goal
  leaveOut goal

def isWritten (stx : Syntax) : Bool := stx.getHeadInfo matches .original ..

/-- The kind of a node around the tactics of a `by` that the author wrote. -/
def writtenTactics : SyntaxNodeKind := `Advocate.writtenTactics

def elabWrittenBy : Term.TermElab := fun stx type => do
  let `(by%$word $tactics) := stx | throwUnsupportedSyntax
  unless tactics.raw.isOfKind ``Parser.Tactic.tacticSeq && isWritten tactics do throwUnsupportedSyntax
  Term.elabByTactic (← `(by%$word $(⟨mkNode writtenTactics #[tactics]⟩):tacticSeq)) type

/-- `{}` stands for tactics that did not parse, also where a macro or a default value has put it. -/
def evalPlaceholder : Tactic.Tactic
  | `(Parser.Tactic.tacticSeqBracketed| {}) => runOrLeaveOut none
  | _ => throwUnsupportedSyntax

/-- The user's file does not import this one, so its elaborators are entered by hand. -/
def leavingOutProofs (env : Environment) : Environment :=
  let add {γ} (table : KeyedDeclsAttribute γ) (key : Name) (value : γ) (env : Environment) :=
    table.ext.addLocalEntry env { key, declName := decl_name%, isBuiltin := true, value }
  env |> add Term.termElabAttribute ``Parser.Term.byTactic elabWrittenBy
    |> add Tactic.tacticElabAttribute writtenTactics (runOrLeaveOut ·[0])
    |> add Tactic.tacticElabAttribute ``Parser.Tactic.tacticSeqBracketed evalPlaceholder

/--
These leave no obligation. A recursion is only ever run, or unfolded where it is structural, so one
that does not end gives no verdict.
-/
def withoutTerminationProofs (command : Syntax) : Command.CommandElabM Syntax :=
  command.replaceM fun part => do
    unless part.isOfKind ``Parser.Termination.decreasingBy do return none
    withRef part `(Parser.Termination.decreasingBy| decreasing_by all_goals sorry)

/-- Whether more than a proof is missing from `e`. -/
def lacksData (e : Expr) : MetaM Bool := do
  let found ← IO.mkRef false
  forEachExpr' e fun part => do
    if !part.hasSorry || (← isProof part) then return false
    if part.isSorry then found.set true
    return true
  found.get

structure Obligation where
  owner : Name
  position : Position
  goal : String
  claim : Expr
  isImported : Bool

/-- The obligations of `owner` and of all that its statement rests on. -/
def obligationsBehind (env : Environment) (owner : Name) (statement : Expr) : List Obligation :=
  -- The members of a `mutual` block need not mention each other once they are compiled.
  let block (name : Name) := name :: (env.find? name).elim [] (·.all)
  ((groundOf env statement).toList.flatMap block ++ [owner]).eraseDups.flatMap fun owner =>
    (obligationsOf env owner).filterMap fun info => do
      let .mdata label claim ← info.value? | none
      return { owner := (privateToUserName owner).eraseMacroScopes, claim
               position := ⟨label.getNat `line, label.getNat `column⟩, goal := label.getString `goal
               isImported := env.isImportedConst info.name }

/-- What the program needs to search for a counterexample, if the obligation can be run. -/
def Obligation.runnable (obligation : Obligation) (translate : Expr → MetaM Json) :
    MetaM (Option Json) := do
  let translation ← withTheReader Core.Context ({ · with ref := .missing }) (translate obligation.claim)
  return (translation.getObjVal? "term").toOption.map fun _ => json% {
    owner: $(obligation.owner), line: $(obligation.position.line), goal: $(obligation.goal),
    translation: $translation }

end Advocate.Frontend
