import Advocate.Matching

/-!
What erasing proofs takes from a type, given back by recursion on that type. Its *invariant* tells
the program's values that Lean's type has from those that it lacks, and every quantifier is guarded
by it. Its *equality* compares functions only on arguments that meet theirs.
-/

open Lean Meta

namespace Advocate

/-- A proposition on these values, as one helper for their types, so that it can be recursive. -/
def overTypes (go : Translation) (name : Name) (values : Array Expr)
    (body : Array Expr → TranslateM Json) : TranslateM Json := do
  let types ← values.mapM fun value => do whnfD (← inferType value)
  -- No definition has a name that ends in a number, so none has this key.
  let general ← withLocalDeclsDND (types.map (`x, ·)) fun xs => mkLambdaFVars xs (mkAppN (mkConst (name.num 0)) xs)
  let (key, captured) ← closure general
  helperCall go name key (captured ++ values) fun applied => return (typeNode "prop", ← body applied.getAppArgs)

/-- Runs `k` on the pattern of a constructor of this type, and on the fields that it binds. -/
def withPattern {α : Type} (type : Expr) (constructor : Name) (k : Json → Array Expr → TranslateM α) :
    TranslateM α :=
  withFields type constructor fun fields => do
    let made := mkAppN (.const constructor type.getAppFn.constLevels!) (type.getAppArgs ++ fields)
    k (← (pattern made).run' { unbound := fields }) fields

def constructorsOf (type : Expr) : MetaM (Array Name) :=
  return (← getConstInfoInduct type.getAppFn.constName!).ctors.toArray

/-- Of a structure, proofs included. -/
def fieldsOf (x : Expr) : TranslateM (Array Expr) := do
  let type ← whnfD (← inferType x)
  if type.isConstOf ``String then return #[mkApp (mkConst ``String.toList) x]
  withFields type (← constructorsOf type)[0]! fun fields =>
    return fields.mapIdx fun i _ => .proj type.getAppFn.constName! i x

/-- About how many values the type has at most, if its form shows that they are few. -/
partial def roughCount (type : Expr) : OptionT TranslateM Nat := do
  let type ← whnfD type
  let few (count : Nat) : OptionT TranslateM Nat := if count ≤ 16 then pure count else failure
  if type.isAppOf ``Fin then
    return ← if type.hasFVar then pure 2 else few (← OptionT.mk (evalNat type.appArg!).run)
  if ← isLibraryAppOf type `Finset then return ← few (2 ^ (← roughCount type.appArg!))
  let .inductInfo { isRec := false, ctors, .. } ← getConstInfo (← OptionT.mk (pure type.getAppFn.constName?)) | failure
  few <| List.sum <| ← ctors.mapM fun constructor => OptionT.mk <| withFields type constructor fun fields => do
    let types ← (← fields.filterM isValue).mapM (inferType ·)
    return (← (types.mapM roughCount).run).map (·.foldl (· * ·) 1)

mutual

/-- What the proofs inside `x` say of its data. Its type must be one that `translateType` takes. -/
partial def invariant (go : Translation) (x : Expr) : TranslateM (Array Json) := withIncRecDepth do
  let written ← inferType x
  if ← isProp written then return #[← go written]
  unless ← isValue x do refuse m!"a variable that holds a `{written}`"
  let type ← whnfD written
  unless ← holdsProofs type do return #[]
  let within (y : Expr) := conjunction <$> invariant go y
  if let .forallE name domain _ _ := type then
    if (← roleOf domain) == .value then return #[← quantify go "forall" name domain (within ∘ x.app)]
    return ← withLocalDeclD name domain fun h =>
      return #[node "implies" #[← within h, ← within (x.app h)]]
  let isFinset ← isLibraryAppOf type `Finset
  if isFinset || type.isAppOf ``List then
    let element := type.appArg!
    -- As an inclusion, it lets a quantifier go through the subsets.
    let isIncluded := isFinset && (← (roughCount element).run).isSome
    let all := quantify go "collect" `z element fun _ => pure (literal "prop" 1)
    -- The member has no guard, since that it meets the invariant is just what is being said.
    return #[← binding "forall" `y element #[] fun y => do
      let isValid ← if isIncluded then member <$> mention y <*> all else within y
      return node "implies" #[member (← mention y) (← go x), isValid]]
  if ← isTuple type then return ← (← fieldsOf x).flatMapM (invariant go)
  return #[← overTypes go `invariant #[x] fun xs => do
    let type ← whnfD (← inferType xs[0]!)
    return matchNode (← mention xs[0]!) <| ← (← constructorsOf type).mapM fun constructor =>
      withPattern type constructor fun form fields =>
        return (form, conjunction (← fields.flatMapM (invariant go)))]

/-- The invariant of a variable as one proposition, which explanations pass over. -/
partial def guardOf (go : Translation) (x : Expr) : TranslateM (Option Json) := do
  let guards ← withReader ({ · with isLeading := false }) (invariant go x)
  return if guards.isEmpty then none else (conjunction guards).setObjVal! "guard" true

/-- A `forall`, an `exists` or a `collect`, limited to the values that Lean's type has. -/
partial def quantify (go : Translation) (op : String) (name : Name) (type : Expr)
    (body : Expr → TranslateM Json) : TranslateM Json :=
  binding op name type #[] fun x => do
    let some guard ← guardOf go x | body x
    return node (if op == "forall" then "implies" else "conjunction") #[guard, ← body x]

end

/-- Marks a quantifier as one of Lean's, at whose type Lean can check a value. -/
def asWritten (quantifier : Json) : Json :=
  quantifier.setObjVal! "binder" ((quantifier.getObjValD "binder").setObjVal! "written" true)

/--
The sides may have types that differ in their parameters, as later fields of two values do. Those
are compared only once the earlier fields have been found equal.
-/
def equality (go : Translation) (type a b : Expr) : TranslateM Json := do
  unless (← roleOf type) == .value do
    if ← isProp type then return literal "prop" 1
    refuse m!"an equation between types or instances"
  let reduced ← whnfD type
  if reduced.isSort then return node "iff" #[← go a, ← go b]
  if let .forallE name domain _ _ := reduced then
    return ← withLocalDeclD name domain fun x => do
      go (← mkForallFVars #[x] (← mkEq (a.beta #[x]) (b.beta #[x])))
  unless ← holdsFunctions type do return node "equal" #[← go a, ← go b]
  if ← isTuple reduced then
    let sides := (← fieldsOf a).zip (← fieldsOf b)
    return conjunction (← (← sides.filterM (isValue ·.1)).mapM fun (x, y) => do go (← mkEq x y))
  overTypes go ``Eq #[a, b] fun sides => do
    let (one, other) := (← whnfD (← inferType sides[0]!), ← whnfD (← inferType sides[1]!))
    let cases ← (← constructorsOf one).mapM fun constructor =>
      withPattern one constructor fun left these => withPattern other constructor fun right those => do
        let data ← (these.zip those).filterM (isValue ·.1)
        return (tuplePattern #[left, right], conjunction (← data.mapM fun (x, y) => do go (← mkEq x y)))
    return matchNode (tuple (← sides.mapM mention)) (cases.push (shape "any", literal "prop" 0))

def membership (go : Translation) (type element list : Expr) : TranslateM Json := do
  unless ← holdsFunctions type do return member (← go element) (← go list)
  overTypes go ``List.Mem #[element, list] fun args => do
    let first ← withPattern (← whnfD (← inferType args[1]!)) ``List.cons fun form parts => do
      let later ← mkAppM ``List.Mem #[args[0]!, parts[1]!]
      return (form, ← go (mkOr (← mkEq args[0]! parts[0]!) later))
    return matchNode (← mention args[1]!) #[first, (shape "nil", literal "prop" 0)]

end Advocate
