import Advocate.Matching

/-! An inductive predicate as the disjunction of its constructors, each matched against the indices. -/

open Lean Meta

namespace Advocate

def ifMatching (subject form body : Json) : Json :=
  matchNode subject #[(form, body), (shape "any", literal "prop" 0)]

/-- The last two arguments, if `e` applies this function to them under whatever notation. -/
def operandsOf? (name : Name) (e : Expr) : MetaM (Option (Expr × Expr)) := do
  let .app (.app _ a) b := e | return none
  try return if ← withReducibleAndInstances (isDefEq e (← mkAppM name #[a, b])) then some (a, b) else none
  catch _ => return none

/--
Finds the `unbound` variables from equations between a known value and a form, by trying each way to
cut a list, a string or a sum in two. `finish` gets the variables and the equations that are left.
-/
partial def solving (go : Translation) (finish : Array Expr → Array Expr → TranslateM Json)
    (unbound left : Array Expr) : List (Expr × Expr) → TranslateM Json
  | [] => finish unbound left
  | (value, form) :: rest => do
    let goOn (parts : List (Expr × Expr)) := solving go finish unbound left (parts ++ rest)
    let isKnown (e : Expr) := !unbound.any (e.containsFVar ·.fvarId!)
    if isKnown form then return conjunction #[← go (← mkEq value form), ← goOn []]
    let read ← try some <$> (pattern form).run { unbound, mayUnfold := false } catch _ => pure none
    if let some (read, state) := read then
      return ifMatching (← go value) read (← solving go finish state.unbound left rest)
    if let (``List.cons, #[element, a, b]) := form.getAppFnArgs then
      return ← withLocalDeclsDND #[(`head, element), (`tail, ← inferType b)] fun parts => do
        let read ← (pattern (← mkAppM ``List.cons parts)).run' { unbound := parts }
        return ifMatching (← go value) read (← goOn [(parts[0]!, a), (parts[1]!, b)])
    let cut (size a b : Expr) (parts : Expr → MetaM (Expr × Expr)) := binding "exists" `i Nat.mkType #[] fun i => do
      let (front, back) ← parts i
      return conjunction #[← go (← mkLT i (mkNatSucc size)),
        ← goOn (if isKnown b then [(back, b), (front, a)] else [(front, a), (back, b)])]
    let cutList (list a b : Expr) (wrap : Expr → Expr) := do cut (← mkAppM ``List.length #[list]) a b fun i =>
      return (wrap (← mkAppM ``List.take #[i, list]), wrap (← mkAppM ``List.drop #[i, list]))
    if let some (a, b) ← operandsOf? ``List.append form then return ← cutList value a b id
    if let some (a, b) ← operandsOf? ``String.append form then
      return ← cutList (mkApp (mkConst ``String.toList) value) a b (mkApp (mkConst ``String.ofList))
    if let some (a, b) ← operandsOf? ``Nat.add form then return ← cut value a b fun i => pure (i, mkNatSub value i)
    if let some (a, b) ← operandsOf? ``Nat.mul form then
      for (factor, other) in [(a, b), (b, a)] do
        if (← numeral? factor).any (· > 0) then
          return ← goOn [(← mkAppM ``Nat.mod #[value, factor], mkNatLit 0), (← mkAppM ``Nat.div #[value, factor], other)]
    solving go finish unbound (left.push (← mkEq value form)) rest

/--
That one of the predicate's constructors applies. Where running this ends, every fixed point of it
agrees, and so does the least. A constructor's recursive premises come last, to give it the chance.
A part of a computed index may be the whole, but no shortest derivation has its conclusion as a premise.
-/
def inversion (go : Translation) (info : InductiveVal) (e : Expr) : TranslateM Json := do
  let indices := e.getAppArgs.extract info.numParams
  let cases ← info.ctors.toArray.mapM fun constructor => do
    let applied := mkAppN (.const constructor e.getAppFn.constLevels!) (e.getAppArgs.extract 0 info.numParams)
    forallTelescope (← inferType applied) fun fields goal => do
      let (premises, data) := (← fields.filterM (isProof ·), ← fields.filterM fun x => return !(← isProof x))
      let mut unbound := data
      let mut (subjects, patterns, computed) := (#[], #[], #[])
      for index in indices, form in goal.getAppArgs.extract info.numParams do
        try
          let (read, state) ← (pattern form).run { unbound, mayUnfold := false }
          (subjects, patterns, unbound) := (subjects.push (← go index), patterns.push read, state.unbound)
        catch _ => computed := computed.push (index, form)
      let (later, earlier) := (← premises.mapM (inferType ·)).partition fun premise =>
        premise.getUsedConstants.any info.all.contains
      let mayRepeat ← pure !computed.isEmpty <&&> indices.allM fun index => do notM (holdsFunctions (← inferType index))
      let progress ← (later.filter (mayRepeat && ·.getAppFn == e.getAppFn)).mapM fun premise =>
        return mkNot (mkAndN (← (indices.zipWithM (mkEq · ·) (premise.getAppArgs.extract info.numParams))).toList)
      let finish (unbound conditions : Array Expr) : TranslateM Json := do
        go <| ← unbound.foldrM (init := mkAndN (conditions ++ earlier ++ progress ++ later).toList) fun x body => do
          mkAppM ``Exists #[← mkLambdaFVars #[x] body]
      let body ← solving go finish unbound #[] computed.toList
      return if subjects.isEmpty then body else ifMatching (tuple subjects) (tuplePattern patterns) body
  return joined "disjunction" 0 cases

end Advocate
