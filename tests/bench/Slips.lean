import Lean

/-! A theorem of Lean's library with one slip, which a seed chooses. Nothing says that it is false. -/

open Lean Meta

/-- Each term that comes from changing one part of `e` into one of its `rivals`. -/
partial def changed (rivals : Expr → List Expr) (e : Expr) : List Expr :=
  rivals e ++ match e with
    | .app f a => (changed rivals f).map (.app · a) ++ (changed rivals a).map (.app f)
    | .lam name type body info => (changed rivals body).map (.lam name type · info)
    | .forallE name type body info => (changed rivals body).map (.forallE name type · info)
    | .mdata _ inner => changed rivals inner
    | _ => []

def otherConnectives (e : Expr) : List Expr :=
  let pairs := [(``And, ``Or), (``and, ``or)]
  let orders := [(``LT.lt, ``instLTNat, ``LE.le, ``instLENat), (``LT.lt, ``Int.instLTInt, ``LE.le, ``Int.instLEInt)]
  let applied (name type order : Name) := mkApp2 (.const name [0]) (mkConst type) (mkConst order)
  let swaps := pairs.map (fun (a, b) => (mkConst a, mkConst b)) ++
    (orders.zip [``Nat, ``Int]).map fun ((lt, strict, le, weak), type) => (applied lt type strict, applied le type weak)
  swaps.filterMap fun (a, b) => if e == a then some b else if e == b then some a else none

def shuffled {α : Type} (seed : Nat) (items : List α) : List α :=
  (items.zipIdx.mergeSort fun a b => hash (seed, a.2) ≤ hash (seed, b.2)).map (·.1)

def slipIn (name : Name) (seed : Nat) : MetaM (Option Expr) := do
  let seed := (hash (name.toString, seed)).toNat
  forallTelescope (← getConstInfo name).type fun xs conclusion => do
    let hypotheses ← xs.filterM fun x => isProof x <&&> return !(← x.fvarId!.getBinderInfo).isInstImplicit
    let values ← xs.filterM fun x => notM (isProof x <||> isTypeFormer x)
    let typed := (values.zip (← values.mapM inferType)).toList
    let otherVariables (e : Expr) := typed.filterMap fun (x, type) => if x != e && typed.contains (e, type) then some x else none
    let kinds := [hypotheses.toList.map fun h => (xs.erase h, conclusion),
      (changed otherVariables conclusion).map (xs, ·), (changed otherConnectives conclusion).map (xs, ·)]
    ((shuffled seed kinds).flatMap (shuffled seed)).findSomeM? fun (xs, conclusion) => do
      let statement ← mkForallFVars xs conclusion
      return if ← pure !statement.hasFVar <&&> isTypeCorrect statement then some statement else none

/-- Its universes are left for Lean to name. -/
elab "slip% " name:name seed:num : term => do
  let names := (← getConstInfo name.getName).levelParams
  let some statement ← slipIn name.getName seed.getNat | throwError "no slip fits"
  return statement.instantiateLevelParams names (← mkFreshLevelMVars names.length)

/-- Prints a line for each that has a slip: its name, a tab, and the statement. -/
def listSlips (names : List Name) (seed : Nat) : MetaM Unit := names.forM fun name => do
  let some statement ← slipIn name seed | return
  IO.println s!"{name}\t{((← ppExpr statement).pretty 100000).replace "\n" " "}"
