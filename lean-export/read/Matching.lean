import Advocate.Nodes

/-!
Matchers, `casesOn` and its relatives, each as a `match`. An alternative's type ends in the motive
applied to its patterns, so those are read off there.
-/

open Lean Meta

namespace Advocate

def shape (name : String) (parts : Array Json := #[]) (value : Int := 0) : Json :=
  json% {shape: $name, parts: $parts, value: $(toJson value)}

def tuplePattern (parts : Array Json) : Json :=
  parts.back?.elim (shape "any") fun last => parts.pop.foldr (shape "pair" #[·, ·]) last

structure PatternState where
  /-- The variables that the patterns may still bind. -/
  unbound : Array Expr
  /-- Those that need no test where they occur, since the types leave them no choice. -/
  forced : Array Expr := #[]
  named : Array (Expr × Expr) := #[]
  /-- False for a term that need not be a pattern, and may take any time to compute. -/
  mayUnfold : Bool := true

def character? : Expr → Option Nat
  | .app (.const ``Char.ofNat _) (.lit (.natVal code)) => (Char.ofNat code).toNat
  | _ => none

/-- The value of a numeral, if its instance gives it the usual one. -/
def numeral? (e : Expr) : MetaM (Option Int) := do
  let check (number : Int) (a b : Expr) := return if ← isDefEq a b then some number else none
  if let some number ← getNatValue? e then return ← check number e (toExpr number)
  if let some number ← getIntValue? e then return ← check number e (toExpr number)
  if let some code := character? e then return some code
  let some ⟨size, number⟩ ← getFinValue? e | return none
  check number.val (mkApp2 (.const ``Fin.val []) (toExpr size) e) (toExpr number.val)

partial def pattern (e : Expr) : StateRefT PatternState TranslateM Json := withIncRecDepth do
  let e := e.consumeMData
  if (← get).unbound.contains e then
    modify fun state => { state with unbound := state.unbound.erase e }
    return (shape "any").setObjVal! "binder" (← declare e)
  if (← get).forced.contains e then return shape "any"
  if e.isAppOfArity ``namedPattern 4 then
    modify fun state => { state with named := state.named.push (e.getArg! 1, e.getArg! 2) }
    return ← pattern (e.getArg! 2)
  if let .lit (.strVal text) := e then return ← pattern (toExpr text.toList)
  if let some number ← numeral? e then return shape "literal" #[] number
  if (← whnfD (← inferType e)).isConstOf ``Nat then
    if let some (base, offset + 1) ← (isOffset? e).run then
      if ← isDefEq e (mkNatAdd base (mkNatLit (offset + 1))) then
        return shape "successor" #[← pattern base] (offset + 1)
  let unfolded ← if (← get).mayUnfold then whnfD e else whnfR e
  -- `constructorApp?` takes any numeral at its word.
  if unfolded.isAppOf ``OfNat.ofNat || unfolded.isAppOf ``Neg.neg then refuse m!"the pattern `{e}`"
  let some (constructor, args) ← constructorApp? unfolded | refuse m!"the pattern `{e}`"
  let parts ← (← (args.extract constructor.numParams).filterM (isValue ·)).mapM pattern
  if [``Bool, ``Decidable].contains constructor.induct then
    match constructor.name.getString!, parts with
    | "true", #[] | "isTrue", #[] => return shape "literal" #[] 1
    | "false", #[] | "isFalse", #[] => return shape "literal"
    -- From Lean 4.35 on, `Decidable` is a structure around a `Bool`.
    | _, #[truth] => return truth
    | _, _ => refuse m!"the pattern `{e}`"
  if constructor.induct == ``Nat then
    return if parts.isEmpty then shape "literal" else shape "successor" parts 1
  if [``List, ``Option].contains constructor.induct then return shape constructor.name.getString! parts
  let type ← whnfD (← inferType e)
  refuseInside type
  if ← isTuple type then return tuplePattern parts
  return shape "constructor" parts constructor.cidx

def matchNode (subject : Json) (cases : Array (Json × Json)) : Json :=
  node "match" (#[subject] ++ cases.map (·.2)) [("patterns", .arr (cases.map (·.1)))]

def isEliminator (name : Name) : MetaM Bool := do
  return (← isMatcher name) || isCasesOnLike (← getEnv) name || (← getConstInfo name) matches .recInfo _

/-- `e` is an eliminator with at least all of its arguments. -/
def eliminate (go : Translation) (e : Expr) : TranslateM Json := do
  let args := e.getAppArgs
  let type ← inferType e.getAppFn
  let some parameters ← forallTelescope type fun xs result => pure (xs.idxOf? result.getAppFn)
    | refuse m!"`{e.getAppFn}`"
  forallTelescope (← instantiateForall type (args.extract 0 parameters)) fun xs result => do
    let actual (x : Expr) := args[parameters + xs.idxOf x]!
    let extra := args.extract (parameters + xs.size)
    let discriminants := result.getAppArgs
    let onProof := !(← isMatcher e.getAppFn.constName!) && (← isProof (actual discriminants.back!))
    let subjects ← discriminants.mapM fun x => do
      let subject := actual x
      if onProof || (← isProof subject) then return none
      if let .app (.const ``Decidable _) p ← whnfD (← inferType subject) then return some (← go p)
      unless ← isValue subject do refuse m!"a `match` on `{subject}`"
      some <$> go subject
    let cases ← xs.filterMapM fun alternative => do
      forallTelescope (← inferType alternative) fun fields goal => do
        unless goal.getAppFn == xs[0]! do return none
        let tested := (goal.getAppArgs.zip subjects).filterMap fun (p, subject) => subject.map fun _ => p
        let (patterns, state) ← (tested.mapM pattern).run { unbound := fields, forced := fields ++ discriminants }
        let body := state.named.foldl (fun body (x, p) => body.replaceFVar x p)
          ((actual alternative).beta (fields ++ extra))
        -- An alternative without fields takes a `Unit`.
        let units ← state.unbound.filterM fun field => return (← inferType field).isConstOf ``Unit
        return some (tuplePattern patterns, ← go (body.replaceFVars units (units.map fun _ => mkConst ``Unit.unit)))
    let subjects := subjects.filterMap id
    if cases.isEmpty then return node "unreachable" #[] [("type", ← translateType (← inferType e))]
    return if subjects.isEmpty then cases[0]!.2 else matchNode (tuple subjects) cases

/-- `Nat.rec` with just its arguments, as a helper that calls itself. -/
def recursion (go : Translation) (e : Expr) : TranslateM Json := do
  let (key, captured) ← closure (.lam `n Nat.mkType (.app e.appFn! (.bvar 0)) .default)
  helperCall go ``Nat.rec key (captured.push e.appArg!) fun applied => withLocalDeclD `k Nat.mkType fun k => do
    let later := shape "successor" #[(shape "any").setObjVal! "binder" (← declare k)] 1
    return (← translateType (← inferType applied), matchNode (← go applied.appArg!)
      #[(shape "literal", ← go (applied.getArg! 1)), (later, ← go (mkApp2 (applied.getArg! 2) k (.app applied.appFn! k)))])

end Advocate
