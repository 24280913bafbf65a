import Lean

/-!
Names whose definitions cannot be run, since they rest on iterators or on a search with no end. The
library's own theorems say what they are. Such an equation may be recursive: where running it ends, it is right.
-/

open Lean Meta

namespace Advocate

/-- Each name, with theorems that may have it on either side. One that this Lean lacks is passed over. -/
def equations : Std.HashMap Name (List Name) :=
  let ranges := [(`Std.Rcc, `toList_eq_if_roc), (`Std.Rco, `toList_eq_if_roo), (`Std.Rci, `toList_eq_toList_roi),
    (`Std.Roc, `toList_eq_match), (`Std.Roo, `toList_eq_match), (`Std.Roi, `toList_eq_match),
    (`Std.Ric, `toList_eq_match_rcc), (`Std.Rio, `toList_eq_match_rco), (`Std.Rii, `toList_eq_match_rci)]
  .ofList <| [(``ForIn'.forIn', ranges.map (·.1 ++ `forIn'_eq_forIn'_toList)), (``List.Perm, [`List.isPerm_iff]),
    (``List.IsPrefix, [`List.prefix_iff_eq_take]), (``List.IsSuffix, [`List.suffix_iff_eq_drop]),
    (``List.IsInfix, [`List.infix_iff_getElem?]), (`Array.mergeSort, [`Array.mergeSort_eq_toArray_mergeSort_toList]),
    (`Std.Slice.toList, [`Subarray.toList_eq_drop_take]), (`Std.Slice.toArray, [`Subarray.toArray_toList])] ++
    ranges.flatMap fun (range, law) =>
      [(range ++ `toList, [range ++ law]), (range ++ `toArray, [range ++ `toArray_toList])]

/-- The other side of an equation that has `e` on one, if Lean finds the instances that it needs. -/
def rewritten? (e : Expr) : MetaM (Option Expr) := do
  let name := e.getAppFn.constName!
  (equations.getD name []).findSomeM? fun law => withNewMCtxDepth <| OptionT.run do
    guard ((← getEnv).contains law)
    let (holes, _, equation) ← forallMetaTelescope (← inferType (← mkConstWithFreshMVarLevels law))
    let (left, right) := (equation.appFn!.appArg!, equation.appArg!)
    let (own, other) := if left.isAppOf name then (left, right) else (right, left)
    guard (← withReducibleAndInstances (isDefEq own e))
    for hole in holes do
      unless ← hole.mvarId!.isAssigned do
        let .some found ← trySynthInstance (← inferType hole) | failure
        hole.mvarId!.assign found
    instantiateMVars other

end Advocate
