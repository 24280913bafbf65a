import Definitions.Def_SneakyAngel_Free
import Paper.Filling
import Paper.King
import Paper.Picks

/-!
# Theorem 4, link 1: the corners are finished in time

Σ_n spends its first 8n + 4 turns on the corners. The Angel needs 9n moves to get to one, so if
n ≥ s + 4 she can only ever find it deleted.
-/

namespace SneakyAngel.PaperProofs

/-- Move `t` of an `s`-sneaky Angel lands on a square that Σ_n has deleted. -/
def Caught (n s : Nat) (p : Nat → Int × Int) (t : Nat) : Prop :=
  ∃ j, j + s < t ∧ bigSigma .fresh n p j = some (p t)

/-- The corners are four L-shapes, which lead from the corners of [-9n, 9n]² to the outer lines. -/
abbrev IsCorner (n : Nat) (v : Square) : Prop :=
  min v.1.natAbs v.2.natAbs = 9 * n ∧ max v.1.natAbs v.2.natAbs ≤ 10 * n

/-- The coordinates from 9n to 10n in absolute value. -/
def arms (n : Nat) : List Int :=
  (((List.range' (9 * n) (n + 1)).map Int.ofNat).map (-·)).reverse ++
    (List.range' (9 * n) (n + 1)).map Int.ofNat

theorem corners_eq (n : Nat) : corners n = (arms n).flatMap fun x =>
    (if x.natAbs = 9 * n then arms n else [-(9 * n : Int), 9 * n]).map (x, ·) := rfl

theorem mem_arms {n : Nat} {a : Int} : a ∈ arms n ↔ 9 * n ≤ a.natAbs ∧ a.natAbs ≤ 10 * n := by
  simp only [arms, List.map_map, List.mem_append, List.mem_reverse, List.mem_map,
    List.mem_range'_1, Function.comp_apply, Int.ofNat_eq_natCast]
  refine ⟨by rintro (⟨i, _, _⟩ | ⟨i, _, _⟩) <;> omega, fun _ => ?_⟩
  by_cases a < 0
  · exact .inl ⟨a.natAbs, by omega, by omega⟩
  · exact .inr ⟨a.natAbs, by omega, by omega⟩

theorem mem_corners {n : Nat} {v : Square} : v ∈ corners n ↔ IsCorner n v := by
  obtain ⟨a, b⟩ := v
  have column : (b ∈ if a.natAbs = 9 * n then arms n else [-(9 * n : Int), 9 * n]) ↔
      9 * n ≤ b.natAbs ∧ b.natAbs ≤ 10 * n ∧ (a.natAbs = 9 * n ∨ b.natAbs = 9 * n) := by
    split
    next inner => rw [mem_arms, iff_true_intro inner, true_or, and_true]
    next outer =>
      simp only [outer, List.mem_cons, List.not_mem_nil, or_false, false_or]
      clear outer
      omega
  simp only [corners_eq, List.mem_flatMap, List.mem_map, Prod.mk.injEq, ← and_assoc,
    exists_eq_right, column, mem_arms, IsCorner]
  clear column
  generalize a.natAbs = a
  generalize b.natAbs = b
  omega

/-- There are two columns of 2n + 2 corner squares, and 2n columns of two. -/
theorem length_corners (n : Nat) : (corners n).length = 8 * n + 4 := by
  have tall : (arms n).length = 2 * n + 2 := by
    simp only [arms, List.length_append, List.length_reverse, List.length_map, List.length_range']
    omega
  have oneSide : ((List.range' (9 * n) (n + 1)).map
      fun i => if i = 9 * n then 2 * n + 2 else 2).sum = 4 * n + 2 := by
    rw [List.range'_succ, List.map_cons, if_pos rfl, List.sum_cons,
      List.map_congr_left (g := fun _ => 2) fun i beyond =>
        if_neg (Nat.ne_of_gt (List.mem_range'_1.mp beyond).1),
      List.map_const', List.sum_replicate_nat, List.length_range']
    omega
  simp only [corners_eq, List.length_flatMap, List.length_map, apply_ite List.length, tall,
    List.length_cons, List.length_nil]
  simp only [arms, List.map_append, List.map_reverse, List.map_map, Function.comp_def,
    Int.natAbs_neg, Int.natAbs_ofNat', List.sum_append_nat, List.sum_reverse_nat, Nat.zero_add,
    Nat.reduceAdd, oneSide]
  omega

/-- The first 8n + 4 deletions are the corners. -/
theorem corner_deleted {n : Nat} (reentry : Reentry) (p : Nat → Square) {v : Square}
    (corner : IsCorner n v) : ∃ j < 8 * n + 4, bigSigma reentry n p j = some v := by
  obtain ⟨k, early, listed⟩ := List.getElem_of_mem (mem_corners.mpr corner)
  have wished : freeWish reentry n p k = some v := by
    rw [freeWish, if_pos (length_corners n ▸ early), List.getElem?_eq_getElem early, listed]
  obtain ⟨j, earlier, deleted⟩ := wish_granted (freeOrder n) wished
  exact ⟨j, length_corners n ▸ Nat.lt_of_le_of_lt earlier early, deleted⟩

/-- Until the last corner square is deleted, she is strictly inside [-9n, 9n]². -/
theorem theorem4_corners_in_time (n s t : Nat) (x : Nat → Int) (hx : Columns x) (h : s + 4 ≤ n)
    (early : t ≤ 8 * n + 3 + s) : (x t).natAbs < 9 * n := by
  have moves := drift hx (Nat.zero_le t)
  rw [hx.1] at moves
  omega

/-- Whenever she lands on a corner square, she is caught. -/
theorem caught_on_corner {n s t : Nat} {p : Nat → Int × Int} (h : s + 4 ≤ n) (king : King p)
    (corner : IsCorner n (p t)) : Caught n s p t := by
  have late : ¬t ≤ 8 * n + 3 + s := fun early =>
    Nat.not_lt.mpr (corner.1 ▸ Nat.min_le_left ..)
      (theorem4_corners_in_time n s t _ king.columns h early)
  obtain ⟨j, early, deleted⟩ := corner_deleted .fresh p corner
  exact ⟨j, by clear corner; omega, deleted⟩

end SneakyAngel.PaperProofs
