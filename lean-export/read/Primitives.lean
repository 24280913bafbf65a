import Advocate.Invariants

/-!
The names at which unfolding stops. A class's operator is mostly unfolded through its instance, down to
a function such as `Nat.add`, so it means what the instance says. Where an operator or a library's name
is taken at its word, all its instances must be the standard ones.
-/

open Lean Meta

namespace Advocate

/-- Each takes just its arguments that are values, in order. -/
def operations : Std.HashMap Name String := .ofList [
  (``And, "conjunction"), (``Or, "disjunction"), (``Not, "negation"), (``Iff, "iff"),
  (``Bool.and, "conjunction"), (``Bool.or, "disjunction"), (``Bool.not, "negation"),
  (``Decidable.decide, "decide"), (``ite, "ifThenElse"),
  (``Nat.add, "add"), (``Nat.sub, "subtract"), (``Nat.mul, "multiply"), (``Nat.div, "divide"),
  (``Nat.mod, "modulo"), (``Nat.pow, "power"), (``Nat.le, "lessEqual"), (``Nat.lt, "less"),
  (``Int.add, "add"), (``Int.sub, "subtract"), (``Int.mul, "multiply"), (``Int.ediv, "divide"),
  (``Int.emod, "modulo"), (``Int.pow, "power"), (``Int.le, "lessEqual"), (``Int.lt, "less"),
  (``Int.neg, "negate"), (``Int.ofNat, "cast"), (``Int.natAbs, "natAbs"), (``Int.toNat, "toNat"),
  (``Option.some, "some"), (``List.cons, "cons"), (``List.append, "append"), (``List.length, "length"),
  (``List.dropLast, "dropLast"), (``List.take, "take"),
  (`List.toFinset, "toFinset"), (`Finset.card, "card"), (`Finset.powerset, "powerset")]

/-- Whether the libraries alone make the instances among the arguments, as they would if asked. -/
def hasStandardInstances (e : Expr) : TranslateM Bool :=
  e.getAppArgs.allM fun arg => do
    let type ← inferType arg
    unless (← roleOf type) == .static && (← isClass? type).isSome do return true
    let isForeign (name : Name) : TranslateM Bool := do
      let type := (← getConstInfo name).type
      return !isLibrary (← getEnv) name && (← isClass? type).isSome && (← roleOf type) == .static
    if ← arg.getUsedConstants.anyM isForeign then return false
    let some usual ← synthInstance? type | return false
    withNewMCtxDepth <| withDefault <| isDefEq arg usual

def numberKind (type : Expr) : MetaM (Option String) := do
  let type ← whnfR type
  return if type.isConstOf ``Nat then "nat" else if type.isConstOf ``Int then "integer" else none

def elementType (collection : Expr) : MetaM (Option Expr) := do
  let type ← whnfR collection
  return if ← isLibraryAppOf type `Finset then type.appArg! else none

def arithmetic (go : Translation) (name : Name) (args : Array Expr) : TranslateM (Option (TranslateM Json)) := do
  let some kind ← numberKind args[0]! | return none
  let last (i : Nat) := go args[args.size - i]!
  let remainder (of by_ : Json) (is : Nat) := node "equal" #[node "modulo" #[of, by_], literal kind is]
  let within (lower upper : String) := some <| sharing go args[args.size - 2]! fun a =>
    sharing go args.back! fun b => binding "collect" `i args[0]! #[] fun i => do
      return conjunction #[node lower #[a, ← mention i], node upper #[← mention i, b]]
  let below (upper : String) := if kind != "nat" then none else some <| sharing go args.back! fun b =>
    binding "collect" `i args[0]! #[] fun i => return node upper #[← mention i, b]
  return match name.toString with
    | "Dvd.dvd" => some do return remainder (← last 1) (← last 2) 0
    | "Even" => some do return remainder (← last 1) (literal kind 2) 0
    | "Odd" => some do return remainder (← last 1) (literal kind 2) 1
    | "abs" => if kind == "nat" then none else some do return node "abs" #[← last 1]
    | "Min.min" => some do return node "min" #[← last 2, ← last 1]
    | "Max.max" => some do return node "max" #[← last 2, ← last 1]
    | "Finset.Icc" => within "lessEqual" "lessEqual"
    | "Finset.Ico" => within "lessEqual" "less"
    | "Finset.Ioc" => within "less" "lessEqual"
    | "Finset.Ioo" => within "less" "less"
    | "Finset.Iio" => below "less"
    | "Finset.Iic" => below "lessEqual"
    | _ => none

/-- The operators of classes, on a `Finset` of this element type. -/
def finsetOperator (go : Translation) (name : Name) (element a b : Expr) : Option (TranslateM Json) :=
  let over (op : String) (test : Json → Json → Json → Json) := some <| sharing go b fun t =>
    quantify go op `v element fun x => return test (← mention x) (← go a) t
  let only (x : Expr) : TranslateM Json := return node "toFinset" #[node "list" #[← go x]]
  let subset (x s t : Json) := node "implies" #[member x s, member x t]
  match name.toString with
  | "Membership.mem" => some do return member (← go b) (← go a)
  | "EmptyCollection.emptyCollection" => some do
    return node "toFinset" #[node "list" #[] [("type", typeNode "list" #[← translateType element])]]
  | "Singleton.singleton" => some (only b)
  | "Insert.insert" => some do return node "union" #[← only a, ← go b]
  | "Union.union" | "Max.max" => some do return node "union" #[← go a, ← go b]
  | "Inter.inter" | "Min.min" => over "collect" fun x s t => conjunction #[member x s, member x t]
  | "SDiff.sdiff" => over "collect" fun x s t => conjunction #[member x s, negation (member x t)]
  | "HasSubset.Subset" | "LE.le" => over "forall" subset
  | "Disjoint" => over "forall" fun x s t => node "implies" #[member x s, negation (member x t)]
  | "HasSSubset.SSubset" | "LT.lt" => some do
    return conjunction #[← (over "forall" subset).get!, negation (node "equal" #[← go a, ← go b])]
  | _ => none

def finsetFunction (go : Translation) (name : Name) (e : Expr) : TranslateM (Option (TranslateM Json)) := do
  let args := e.getAppArgs
  let (a, b) := (args[args.size - 2]!, args.back!)
  let elementOf (s : Expr) : TranslateM Expr := return (← whnfD (← inferType s)).appArg!
  let across (op : String) (s f : Expr) := some do
    binding op `v (← elementOf s) #[← go s] fun x => go (f.beta #[x])
  let among (op : String) (s : Expr) (test : Expr → TranslateM (Array Json)) := some do
    quantify go op `v (← elementOf s) fun x => return conjunction (#[member (← mention x) (← go s)] ++ (← test x))
  let all := quantify go "collect" `v args[0]! fun _ => pure (literal "prop" 1)
  match name.toString with
  | "Finset.univ" => return some all
  | "Fintype.card" => return some do return node "card" #[← all]
  | "Finset.range" => return some <| sharing go b fun n => do
    binding "collect" `i (mkConst ``Nat) #[] fun i => return node "less" #[← mention i, n]
  | "Finset.Icc" => return some do
      let small := fun (x y : Expr) => do
        let order ← mkLE x y
        unless ← hasStandardInstances order do refuse m!"`{e}` with this order"
        go order
      quantify go "collect" `v args[0]! fun x => return conjunction #[← small a x, ← small x b]
  | "Finset.filter" => return among "collect" b fun x => do
      return #[← go (args[1]!.beta #[x])]
  | "Finset.erase" => return among "collect" a fun x => return #[negation (node "equal" #[← mention x, ← go b])]
  | "Finset.Nonempty" => return among "exists" b fun _ => pure #[]
  | "Finset.image" => return across "image" b a
  | "Finset.biUnion" => return across "biUnion" a b
  | "Finset.product" | "SProd.sprod" =>
    if (← elementType (← inferType a)).isNone then return none
    return some <| sharing go b fun t => do
      binding "biUnion" `u (← elementOf a) #[← go a] fun u => do
        binding "image" `v (← elementOf b) #[t] fun v => return tuple #[← mention u, ← mention v]
  | "Finset.sum" | "Finset.prod" | "Finset.sup" =>
    let some kind ← numberKind (← inferType e) | return none
    return if name == `Finset.sup && kind != "nat" then none else across name.getString! a b
  | "SetLike.coe" =>
    let some element ← elementType (← inferType b) | return none
    return some <| sharing go b fun s => binding "lambda" `v element #[] fun x => return member (← mention x) s
  | _ => return none

/-- Functions on strings, by what they do to the list of the characters. -/
def stringFunction (go : Translation) (name : Name) (e : Expr) : TranslateM (Option (TranslateM Json)) := do
  let values ← e.getAppArgs.filterM isValue
  let some a := values[0]? | return none
  let b := values.back!
  let chars := mkApp (mkConst ``String.toList)
  let by_ (function : Name) (args : Array Expr) := some do go (← mkAppM function args)
  let asString (list : MetaM Expr) := some do retyped (mkConst ``String) (← go (← list))
  let type ← whnfD (← inferType b)
  let (isString, isChar) := (type.isConstOf ``String, type.isConstOf ``Char)
  let isTest := type.arrow? == some (mkConst ``Char, mkConst ``Bool)
  let sought ← if isChar then mkListLit (mkConst ``Char) [b] else pure (chars b)
  let occurs (relation : Name) := if isString || isChar then
    some do return node "decide" #[← go (← mkAppM relation #[sought, chars a])] else none
  return match name.getString! with
    | "toList" | "data" | "ofList" | "mk" => some do retyped (← inferType e) (← go a)
    | "append" | "push" => asString (mkAppM ``List.append #[chars a, sought])
    | "map" => asString (mkAppM ``List.map #[a, chars b])
    | "length" => by_ ``List.length #[chars a]
    | "isEmpty" => by_ ``List.isEmpty #[chars a]
    | "foldl" => by_ ``List.foldl #[a, values[1]!, chars b]
    | "isPrefixOf" => by_ ``List.isPrefixOf #[chars a, chars b]
    | "startsWith" => occurs ``List.IsPrefix
    | "endsWith" => occurs ``List.IsSuffix
    | "contains" | "any" => if isTest then by_ ``List.any #[chars a, b] else occurs ``List.IsInfix
    | "all" => if isTest then by_ ``List.all #[chars a, b] else none
    | _ => none

/-- The engines look for literals, and the size of a machine word is written as a power. -/
def folded (json : Json) : Json := Id.run do
  let number? (arg : Json) := if arg.getObjValD "type" == typeNode "nat" && arg.getObjValD "op" == "literal"
    then (arg.getObjValAs? Nat "value").toOption else none
  let (.str "power", .arr #[base, exponent]) := (json.getObjValD "op", json.getObjValD "args") | json
  let (some 2, some exponent) := (number? base, number? exponent) | json
  if exponent < 63 then literal "nat" (2 ^ exponent) else json

def existence (go : Translation) (type p : Expr) : TranslateM Json := do
  if (← roleOf type) == .value then
    return ← asWritten <$> quantify go "exists" (if p.isLambda then p.bindingName! else `x) type fun x => go (p.beta #[x])
  unless ← isProp type do refuse m!"a quantifier over `{type}`"
  withLocalDeclD `h type fun h => return conjunction #[← go type, ← go (p.beta #[h])]

def logic (go : Translation) (name : Name) (e : Expr) : TranslateM (Option (TranslateM Json)) := do
  let args := e.getAppArgs
  let typed (op : String) := some do return node op #[] [("type", ← translateType (← inferType e))]
  let path (steps : String) := some do
    let next ← binding "lambda" `u args[0]! #[] fun u =>
      quantify go "collect" `v args[0]! fun v => go (args[1]!.beta #[u, v])
    return node steps #[next, ← go args[2]!, ← go args[3]!]
  match name.toString with
  | "True" => return some (pure (literal "prop" 1))
  | "False" => return some (pure (literal "prop" 0))
  | "Bool.true" => return some (pure (literal "boolean" 1))
  | "Bool.false" => return some (pure (literal "boolean" 0))
  | "Nat.zero" => return some (pure (literal "nat" 0))
  | "Nat.succ" => return some do return node "add" #[← go args[0]!, literal "nat" 1]
  | "Int.negSucc" => return some do
      return node "subtract" #[node "negate" #[node "cast" #[← go args[0]!]], literal "integer" 1]
  | "Option.none" => return typed "none"
  | "List.nil" => return typed "list"
  | "dite" => return some do
      let branch (given f : Expr) := withLocalDeclD `h given fun h => go (f.beta #[h])
      return node "ifThenElse" #[← go args[1]!, ← branch args[1]! args[3]!, ← branch (mkNot args[1]!) args[4]!]
  | "List.Mem" => return some (membership go args[0]! args[1]! args[2]!)
  | "Eq" => return some (equality go args[0]! args[1]! args[2]!)
  | "BEq.beq" =>
    let lawful ← synthInstance? (← mkAppOptM ``LawfulBEq #[args[0]!, args[1]!])
    return lawful.map fun _ => return node "decide" #[← equality go args[0]! args[2]! args[3]!]
  | "Exists" => return some (existence go args[0]! args[1]!)
  | "Relation.ReflTransGen" => return path "reaches"
  | "Relation.TransGen" => return path "reachesInSteps"
  | "panic" | "panicWithPos" | "panicWithPosWithDecl" | "outOfBounds" =>
    return some do go (← mkAppOptM ``Inhabited.default #[args[0]!, args[1]!])
  | _ => return none

/-- `e` applies a library's constant to just its arguments. -/
def primitive (go : Translation) (e : Expr) : TranslateM (Option Json) := do
  let name := e.getAppFn.constName!
  let args := e.getAppArgs
  if let some op := operations[name]? then
    return folded (node op (← (← args.filterM isValue).mapM go))
  if let some code := character? e then return ← retyped (mkConst ``Char) (literal "nat" code)
  let mut found ← if name.getPrefix == ``String then stringFunction go name e else logic go name e
  if found.isNone && !args.isEmpty then
    found ← arithmetic go name args
    if found.isNone then found ← finsetFunction go name e
    let carrier := if [``Membership.mem, ``Singleton.singleton, ``Insert.insert].contains name then args[1]! else args[0]!
    if found.isNone && args.size > 1 && (← roleOfTerm carrier) == .static then
      found := (← elementType carrier).bind (finsetOperator go name · args[args.size - 2]! args.back!)
  let some translation := found | return none
  if ← hasStandardInstances e then some <$> translation else return none

end Advocate
