import Advocate.Ground

/-!
Leaves out the tactic proofs within definitions and statements, as `by sorry` would. What each had to
show is kept as an *obligation* of its declaration, so that the program can look for a false one.
-/

namespace Advocate.Frontend
open Lean Meta Elab

def obligationName (owner : Name) (index : Nat) : Name := owner.str s!"_obligation_{index}"

/-- Each is a definition of type `Prop`, so that it reaches those who import its module. -/
partial def obligationsOf (env : Environment) (owner : Name) (index := 0) : List ConstantInfo :=
  (env.find? (obligationName owner index)).elim [] (· :: obligationsOf env owner (index + 1))

def noteObligation (goal : MVarId) : TermElabM Unit := do
  let some owner ← Term.getDeclName? | return
  unless ← isProp (← goal.getType) do return
  let context := (← getLCtx).foldl (init := #[]) fun all entry =>
    if entry.isAuxDecl then all else all.push entry.toExpr
  let closed ← instantiateMVars (← mkForallFVars context (← instantiateMVars (← goal.getType)))
  if closed.hasMVar || closed.hasFVar || closed.hasLevelParam then return
  let label := KVMap.empty.insert `line (.ofNat (← getRefPosition).line)
    |>.insert `goal (.ofString ((← ppExpr (← goal.getType)).pretty 100000))
  addDecl (forceExpose := true) <| .defnDecl {
    name := obligationName owner (obligationsOf (← getEnv) owner).length, levelParams := [],
    type := mkSort 0, value := .mdata label closed, hints := .opaque, safety := .safe }

def leaveOut (goal : MVarId) : Tactic.TacticM Unit := do
  -- Closing over the context may rewrite metavariables that are still open.
  let before ← getMCtx
  try noteObligation goal catch _ => pure ()
  setMCtx before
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

/--
The tactics are run only where they have a say in more than the proof: they make data, fill in a
hole, decide which way a `first` takes, or may bring in an assumption of the section.
-/
def runOrLeaveOut (tactics : Option Syntax) : Tactic.TacticM Unit := Tactic.withMainContext do
  let goal ← Tactic.getMainGoal
  let type ← instantiateMVars (← goal.getType)
  let context ← readThe Term.Context
  let mayAssume ← (← getLCtx).anyM fun entry =>
    pure (context.sectionFVars.values.contains entry.toExpr) <&&> isAssumption entry.toExpr
  let isNeeded := !(← isProp type) || mayAssume && (← getOptions).getBool inStatement
  let some tactics := tactics | do
    -- An exception could send a `first` on its other way.
    if isNeeded then logError "these tactics do not parse"
    return ← leaveOut goal
  if isNeeded || !context.errToSorry then return ← Tactic.evalTactic tactics
  unless mayAssume || type.hasExprMVar do return ← leaveOut goal
  let saved ← Tactic.saveState
  tryCatchRuntimeEx
    (Tactic.withoutRecover (Term.withoutErrToSorry (Tactic.evalTactic tactics)) *> Tactic.done)
    fun _ => saved.restore *> leaveOut goal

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

/-- The obligations of `owner` and of all that its statement rests on, but for any that cannot be run. -/
def obligationsBehind (translate : Expr → MetaM Json) (owner : Name) (statement : Expr) :
    MetaM (Array Json) := do
  let env ← getEnv
  let owners := (groundOf env statement).push owner
  owners.flatMapM fun owner => (obligationsOf env owner).toArray.filterMapM fun info => do
    let some (.mdata label claim) := info.value? | return none
    let translation ← withTheReader Core.Context ({ · with ref := .missing }) (translate claim)
    return (translation.getObjVal? "term").toOption.map fun _ => json% {
      owner: $((privateToUserName owner).eraseMacroScopes), line: $(label.getNat `line),
      goal: $(label.getString `goal), translation: $translation }

end Advocate.Frontend
