import Advocate.Generic
import Advocate.Printing

/-!
Sequences that a hypothesis gives by a recurrence, which no finite table meets. Each becomes a
recursion from its first terms. That is the only sequence to meet the hypothesis, since every term
is given by earlier ones, so this trial means the same as the statement.
-/

open Lean Meta

namespace Advocate

/-- That `sequence (j + order) = next j` for every `j`. -/
structure Recurrence where
  sequence : Expr
  order : Nat
  next : Expr
  /-- The index from which the hypothesis, as it was written, applies. -/
  start : Nat

/-- Whether it holds for every `j`, with no help from the hypotheses in sight. -/
def byOmega (j p : Expr) : MetaM Bool := withoutModifyingState do
  let general ← mkForallFVars #[j] p
  if general.hasFVar then return false
  let goal ← mkFreshExprMVarAt {} #[] general
  try return (← Elab.runTactic goal.mvarId! (← `(tactic| (intro _; omega))) { errToSorry := false }).1.isEmpty
  catch _ => return false

/-- The small `d` for which the index is `j + d`. -/
def offsetFrom? (j index : Expr) : OptionT MetaM Nat := do
  let d ← evalNat (index.replaceFVar j (mkNatLit 0))
  guard (d ≤ 32 && (← byOmega j (← mkEq index (mkNatAdd j (mkNatLit d)))))
  return d

/-- Reads `∀ k, f (k + c) = …`, with its sides either way round and with any lower bound on `k`. -/
def recurrence? (sequences : Array Expr) (p : Expr) : MetaM (Option Recurrence) :=
  forallTelescope p fun xs equation => OptionT.run do
    let (k :: bounds, some (_, left, right)) := (xs.toList, equation.eq?) | failure
    guard ((← whnfR (← inferType k)).isConstOf ``Nat && (← bounds.allM (isProof ·)))
    guard (!bounds.any (equation.containsFVar ·.fvarId!))
    let applies := mkAndN (← bounds.mapM (inferType ·))
    let start ← OptionT.mk <| if bounds.isEmpty then pure (some 0) else
      (List.range 9).findM? fun start => byOmega k (mkIff applies (mkNatLE (mkNatLit start) k))
    let shifted (e : Expr) := if start == 0 then e else e.replaceFVar k (mkNatAdd k (mkNatLit start))
    let readings ← [(left, right), (right, left)].filterMapM fun (term, other) => OptionT.run do
      let .app sequence index := shifted term | failure
      guard (sequences.contains sequence)
      return { sequence, start, order := ← offsetFrom? k index, next := ← mkLambdaFVars #[k] (shifted other) }
    OptionT.mk (pure (readings.mergeSort (fun a b : Recurrence => a.order ≥ b.order)).head?)

/--
Takes the recurrences out of a hypothesis, one for each sequence, and leaves `True` in their place. Also
gives the text of a proof that the rest implies the whole, once the sequences are the recursions.
-/
partial def withoutRecurrences (sequences : Array Expr) (p : Expr) : StateT (Array Recurrence) MetaM (Expr × String) := do
  let found ← get
  let free := sequences.filter fun f => !found.any (·.sequence == f)
  unless free.any (p.containsFVar ·.fvarId!) do return (p, "id")
  let unfolded ← if p.getAppFn.constName?.all (isLibrary (← getEnv)) then pure p.consumeMData else whnfD p
  if let some (a, b) := unfolded.and? then
    let ((a, first), (b, second)) := (← withoutRecurrences sequences a, ← withoutRecurrences sequences b)
    return if (← get).size == found.size then (p, "id") else (mkAnd a b, s!"(And.imp {first} {second})")
  let some recurrence ← recurrence? free unfolded | return (p, "id")
  modify (·.push recurrence)
  let shift := if recurrence.start == 0 then "" else
    s!"obtain ⟨j, rfl⟩ : ∃ j, k = j + {recurrence.start} := ⟨k - {recurrence.start}, by omega⟩; "
  return (mkConst ``True, s!"(fun _ : True => by intro k; intros; {shift}exact rfl)")

abbrev Terms := Std.HashMap Expr (Array Expr)

/-- Adds the next term to each sequence's `window`, which has its terms from `j` on. -/
partial def extended (first window : Terms) (j : Expr) (waiting : List Recurrence) : OptionT MetaM Terms := do
  if waiting.isEmpty then return window
  let known (f index : Expr) : OptionT MetaM Expr := do
    let (terms, place) ← if index.containsFVar j.fvarId! then pure (window, ← offsetFrom? j index)
      else pure (first, ← evalNat index)
    OptionT.mk (pure terms[f]![place]?)
  waiting.firstM fun { sequence, next, .. } => do
    let next ← transform (m := MetaM) (next.beta #[j]) (pre := fun part => do
      let .app f index := part | return .continue
      unless window.contains f do return .continue
      return .done ((← (known f index).run).getD part))
    guard (!next.hasAnyFVar (window.contains <| .fvar ·))
    extended first (window.modify sequence (·.push next)) j (waiting.filter (·.sequence != sequence))

/-- Each sequence as a function. The state of the recursion is the tuple of all the windows. -/
def recursions (all : Array Recurrence) (first : Terms) : OptionT MetaM (Array Expr) := do
  let packed (terms : Terms) (skipped : Nat) : MetaM Expr :=
    (all.flatMap (terms[·.sequence]!.extract skipped)).foldrM (mkAppM ``Prod.mk #[·, ·]) (mkConst ``Unit.unit)
  let unpacked (j state : Expr) : OptionT MetaM Terms := do
    let mut (window, rest) := (({} : Terms), state)
    for { sequence, order, .. } in all do
      window := window.insert sequence #[]
      for _ in [:order] do
        window := window.modify sequence (·.push (← mkAppM ``Prod.fst #[rest]))
        rest ← mkAppM ``Prod.snd #[rest]
    extended first window j all.toList
  let start ← packed first 0
  let type ← inferType start
  withLocalDeclD `j Nat.mkType fun j => withLocalDeclD `state type fun state => do
    let window ← unpacked j state
    let step ← mkLambdaFVars #[j, state] (← packed window 1)
    let reached := mkApp4 (.const ``Nat.rec [← getLevel type]) (.lam `_ Nat.mkType type .default) start step j
    all.mapM fun { sequence, .. } => mkLambdaFVars #[j] (window[sequence]![0]!.replaceFVar state reached)

def byRecurrences? (trial : Trial) : MetaM (Option Trial) := forallTelescope trial.statement fun xs conclusion => do
  let sequences ← xs.filterM fun x => do
    let some (index, _) := (← whnfD (← inferType x)).arrow? | return false
    return (← whnfR index).isConstOf ``Nat
  if sequences.isEmpty then return none
  let (rests, all) ← StateT.run (s := #[]) <| xs.mapM fun x => do
    if ← isProof x then withoutRecurrences sequences (← inferType x) else return (← inferType x, "id")
  if all.isEmpty then return none
  let given := all.map (·.sequence)
  let mut (earlier, later, context) := (#[], #[], ← getLCtx)
  for x in xs, (rest, proof) in rests do
    context := context.modifyLocalDecl x.fvarId! (·.setType rest)
    if given.contains x || proof != "id" && rest.isTrue then continue
    if (given ++ later).any (rest.containsFVar ·.fvarId!) then later := later.push x else earlier := earlier.push x
  let starts ← all.flatMapM fun { sequence, order, .. } => do
    let (name, type) := ((← sequence.fvarId!.getUserName).eraseMacroScopes, ← whnfD (← inferType sequence))
    return (Array.range order).map fun i => (name.num i, type.bindingBody!)
  withLCtx' context <| withLocalDeclsDND starts fun terms => do
    let (first, _) := all.foldl (init := (({} : Terms), terms)) fun (first, terms) { sequence, order, .. } =>
      (first.insert sequence (terms.extract 0 order), terms.extract order)
    let some values ← (recursions all first).run | return none
    let mut body ← mkForallFVars later conclusion
    for f in given, value in values do
      let name := (← f.fvarId!.getUserName).eraseMacroScopes
      body := .letE name (← inferType f) (inlined value) (body.abstract #[f]) false
    let statement ← mkForallFVars (earlier ++ terms) body
    unless !statement.hasFVar && (← isTypeCorrect statement) do return none
    let binders := earlier ++ terms ++ later
    let names := numbered "x" binders.size
    let renamed := (binders.zip names).foldl (fun context (x, name) => context.setUserName x.fvarId! (.mkSimple name)) (← getLCtx)
    let arguments ← (xs.zip rests).mapM fun (x, _, proof) => do
      if let some i := given.idxOf? x then
        return s!"({← withLCtx' renamed (printed values[i]! [`pp.motives.all, `pp.numericTypes, `pp.fullNames])})"
      let name := names[binders.idxOf x]?.getD "trivial"
      return if proof == "id" then name else s!"({proof} {name})"
    return some { trial with statement, weight := 2, reductions := trial.reductions.push (reduction names arguments) }

/-- What is run for a statement, in order. Unless it has type variables, the first is itself. -/
def trialsOf (statement : Expr) : MetaM (Array Trial) := do
  let trials ← if ← isGeneric statement then atSmallTypes statement else pure #[{ statement }]
  let recursive ← tryCatchRuntimeEx (trials[0]?.bindM byRecurrences?) fun _ => pure none
  return trials ++ recursive.toArray

end Advocate
