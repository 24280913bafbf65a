import Lean

/-!
Tactics that prove a law about a definition however its author has written it, and a command that
evaluates definitions which Lean cannot run.
-/

namespace Advocate.Pin
open Lean Elab Meta Tactic

def isFromLibrary (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun index =>
    let source := env.header.moduleNames[index]!
    [`Init, `Std, `Lean, `Batteries, `Mathlib].contains source.getRoot ||
      source == `Advocate.Mathlib

/-- The user's definitions and ours that `names` rest on, without looking into those that `keep`
picks. -/
partial def definitionsBelow (keep : Name → MetaM Bool) (names : Array Name)
    (seen : Array Name := #[]) : MetaM (Array Name) := do
  let mut seen := seen
  for name in names do
    let env ← getEnv
    if seen.contains name || isFromLibrary env name || (← keep name) then continue
    let some (.defnInfo definition) := env.find? name | continue
    seen ← definitionsBelow keep definition.value.getUsedConstants (seen.push name)
  return seen

def canUnfold (name : Name) : MetaM Bool := do
  let env ← getEnv
  return !((privateToUserName name).isInternalDetail || name.getRoot == `Set ||
    isAuxRecursor env name || (← isMatcher name) || (← isProjectionFn name) || (← isInstance name))

/-- A set is its own membership test, whatever lemmas its library has about that. -/
def applySet : Simp.Simproc := fun e => do
  let_expr Membership.mem _ type _ set element := e | return .continue
  unless type.isAppOf `Set && !set.getAppFn.isFVar do return .continue
  let test ← whnfD set
  unless test.isLambda && (← withDefault <| isDefEq e (test.beta #[element])) do return .continue
  return .visit { expr := test.beta #[element] }

/-- Likewise for `|a|`, whose lemmas depend on how much of Mathlib is imported. -/
def unfoldAbs : Simp.Simproc := fun e => do
  unless e.isApp && e.isAppOf `abs do return .continue
  let a := e.appArg!
  unless ← withDefault <| isDefEq (← inferType a) Int.mkType do return .continue
  let larger := mkApp4 (mkConst ``max [0]) Int.mkType (mkConst ``Int.instMax) a (mkIntNeg a)
  unless ← withDefault <| isDefEq e larger do return .continue
  return .visit { expr := larger }

def simpContext (names : Array Name) (config : Simp.Config := {}) (laws : List Name := []) :
    MetaM Simp.Context := do
  -- Splitting a quantified square into its coordinates hides it from `grind`.
  let mut theorems := (← getSimpTheorems).eraseCore (.decl ``Prod.forall)
  for law in laws do theorems ← theorems.addConst law
  for name in (← names.filterM canUnfold).push ``Nat.repeat do
    theorems ← theorems.addDeclToUnfold name
  Simp.mkContext { config with failIfUnchanged := false, zetaDelta := true } #[theorems]
    (← getSimpCongrTheorems)

def simplify (e : Expr) (context : Simp.Context) : MetaM Simp.Result := do
  let methods := Simp.mkDefaultMethodsCore #[← Simp.getSimprocs]
  let post := applySet >> unfoldAbs >> methods.post
  return (← Simp.main e context (methods := { methods with post })).1

/-- A few seconds for one attempt, since on a wrong definition it may go on for minutes. -/
def briefly {m : Type → Type} [Monad m] [MonadControlT CoreM m] [MonadWithReaderOf Core.Context m]
    {α : Type} (attempt : m α) : m α :=
  withCurrHeartbeats <| withTheReader Core.Context ({ · with maxHeartbeats := 20000000 }) attempt

def isWellFounded (name : Name) : MetaM Bool :=
  return (WF.eqnInfoExt.find? (← getEnv) name).isSome

/-- Well-founded definitions stay folded, since unfolding one on unknown arguments never ends. -/
def unfoldAndFinish (kept : Array Name) (goal : MVarId) : TacticM Unit := goal.withContext do
  let target ← instantiateMVars (← goal.getType)
  let names ← definitionsBelow (fun name => return kept.contains name || (← isWellFounded name))
    target.getUsedConstants
  setGoals [← applySimpResultToTarget goal target (← simplify target (← simpContext names))]
  evalTactic (← `(tactic| first | with_reducible trivial | grind (splits := 30)))

/-- Proves a law about `name`. The other definitions that the law mentions are first left folded,
and then unfolded too, except for `nextWall` and those built on it, whose cases multiply. -/
elab "by_definition " name:ident : tactic => withMainContext <| focus do
  let own ← realizeGlobalConstNoOverload name
  let others := (← instantiateMVars (← getMainTarget)).getUsedConstants.filter fun other =>
    other != own && other.getRoot == own.getRoot
  let attempt (kept : Array Name) : TacticM Unit := briefly <| withoutRecover do
    if ← isWellFounded own then evalTactic (← `(tactic| rw [$name:ident]))
    (← getUnsolvedGoals).forM (unfoldAndFinish kept)
  let large := others.filter (isNoncomputable (← getEnv))
  if large == others then attempt others else attempt others <|> attempt large

/-! Evaluation. `simp` stands in for `#eval`, and leaves a proof of each value. -/

theorem peelAll (p : Nat → Prop) : (∀ i, p i) ↔ p 0 ∧ ∀ i, p (i + 1) := Nat.and_forall_add_one.symm
theorem peelSome (p : Nat → Prop) : (∃ i, p i) ↔ p 0 ∨ ∃ i, p (i + 1) := Nat.or_exists_add_one.symm

theorem singleOut {α : Type} (a : α) (p : α → Prop) : (∀ x, p x) ↔ p a ∧ ∀ x, ¬ x = a → p x :=
  ⟨fun h => ⟨h a, fun x _ => h x⟩, fun h x => Classical.byCases (fun e : x = a => e ▸ h.1) (h.2 x)⟩

/-- Rewrites each outermost quantifier that one of `laws` fits, once. -/
def splitOnce (laws : Array Expr) (e : Expr) : MetaM Simp.Result := do
  let mut theorems : SimpTheorems := {}
  for law in laws do theorems ← theorems.add (.other `split) #[] law
  let context ← Simp.mkContext { singlePass := true } #[theorems] (← getSimpCongrTheorems)
  let pre : Simp.Simproc := fun e => do
    match ← Simp.rewritePost false e with
    | .visit result => return .done result
    | _ => return .continue
  return (← Simp.main e context (methods := { pre })).1

/-- The value of `e`. Quantifiers over `Nat` that remain are tried at 0, 1, 2 and so on. -/
def evaluate (e : Expr) (hint : Option Expr) : MetaM Simp.Result := do
  let names ← definitionsBelow (fun _ => return false) e.getUsedConstants
  let context ← simpContext names { contextual := hint.isSome } [``Int.min_def, ``Int.max_def]
  let mut result : Simp.Result := { expr := e }
  if let some law := hint then
    result ← splitOnce #[law] (← withTransparency .all (whnf e))
  result ← result.mkEqTrans (← simplify result.expr context)
  for _ in [0:6] do
    let peeled ← splitOnce #[mkConst ``peelAll, mkConst ``peelSome] result.expr
    if peeled.proof?.isNone then break
    result ← (← result.mkEqTrans peeled).mkEqTrans (← simplify peeled.expr context)
  return result

/-- Whether `term` has the value `ours`; and if not, the value that the kernel confirms for it. -/
def compare (term ours : Term) (hint : Option Term) : TermElabM (Option (Option Format)) := do
  let e ← Term.elabTermAndSynthesize term none
  let expected ← Term.elabTermAndSynthesize ours (← inferType e)
  let theirs ← evaluate e (← hint.mapM (Term.elabTermAndSynthesize · none))
  let same ← evaluate (← mkEq theirs.expr expected) none
  if same.expr.isTrue then return some none
  unless same.expr.isFalse do return none
  let value ← instantiateMVars <| ← mkAppM ``And.intro
    #[← mkExpectedTypeHint (← theirs.getProof) (← mkEq e theirs.expr), ← same.getProof]
  let name ← mkAuxDeclName
  withOptions (Elab.async.set · false) <|
    addDecl (.thmDecl { name, levelParams := [], type := ← inferType value, value })
  unless (← collectAxioms name).all [``propext, ``Classical.choice, ``Quot.sound].contains do
    return none
  return some (some (← ppExpr theirs.expr))

syntax probe := "| " term:51 " => " term:51 (" using " term:51)?

/-- Reports `agrees N`, or `differs I VALUE` for the first probe whose value is not the given one. -/
elab "#probe" probes:probe* : command => Command.liftTermElabM <| Term.withoutErrToSorry do
  let mut agreed := 0
  for probe in probes, index in [0:probes.size] do
    if index > agreed + 4 then break
    let `(probe| | $term => $ours $[using $hint]?) := probe | throwUnsupportedSyntax
    match ← tryCatchRuntimeEx (briefly (compare term ours hint)) fun _ => pure none with
    | some (some theirs) => return ← logInfo s!"differs {index} {theirs.pretty 1000}"
    | some none => agreed := agreed + 1
    | none => pure ()
  logInfo s!"agrees {agreed}"

end Advocate.Pin
