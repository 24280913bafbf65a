import Paper.Link3

/-!
# Theorem 4, link 4: the outer line holds the picks of a fresh σ_n

During a visit, Σ_n feeds her places along the side to a new run of σ_n. That run does not begin at
column 0, but σ_n commutes with a shift of the columns. So it is a run against a king from the
origin, shifted to where she entered.
-/

namespace SneakyAngel.PaperProofs

theorem nearestOpen_shift (gap : Nat) (earlier : List Int) (x tie c : Int) :
    nearestOpen gap (earlier.map (· + c)) (x + c) tie = nearestOpen gap earlier x tie + c := by
  have candidates (d : Int) : [x + c + d, x + c - d] = [x + d, x - d].map (· + c) := by
    rw [show x + c + d = x + d + c by omega, show x + c - d = x - d + c by omega]
    rfl
  simp only [nearestOpen, candidates, List.find?_map, List.length_map, List.all_map,
    Function.comp_def, Int.add_sub_add_right]
  rw [← Option.getD_map (· + c), List.map_findSome?]
  rfl

theorem sum_shift (list : List Int) (c : Int) :
    (list.map (· + c)).sum = list.sum + list.length * c := by
  induction list with
  | nil => exact show (0 : Int) = 0 + 0 * c by omega
  | cons a list ih =>
    simp only [List.map_cons, List.sum_cons, ih, List.length_cons, Int.natCast_succ, Int.add_mul]
    omega

/-- σ_n commutes with a shift of the columns that it has seen, and looks at no others. -/
theorem sigma_shift {n k : Nat} {x y : Nat → Int} {c : Int} (shifted : ∀ i ≤ k, y i = x i + c) :
    sigma n y k = sigma n x k + c := by
  have step (j : Nat) (le : j ≤ k) (earlier : picks n y j = (picks n x j).map (· + c)) :
      sigma n y j = sigma n x j + c := by
    simp only [sigma, nextPick, earlier, shifted j le, nearestOpen_shift]
    split
    next => rfl
    next late =>
      have late := Nat.le_of_not_lt late
      simp only [← List.map_take, take_picks late, sum_shift, length_picks,
        shifted _ (Nat.le_trans late le), Int.mul_add, Int.add_lt_add_iff_right]
  have all (j : Nat) (le : j ≤ k) : picks n y j = (picks n x j).map (· + c) := by
    induction j with
    | zero => rfl
    | succ j ih =>
      have le := Nat.le_of_succ_le le
      rw [picks_succ, picks_succ, step j le (ih le), ih le, List.map_append]
      rfl
  exact step k (Nat.le_refl k) (all k (Nat.le_refl k))

/-- Her places along a side, with moves and columns counted from her entry. -/
def sinceEntry (p : Nat → Square) (side : Side) (entry i : Nat) : Int :=
  side.along (p (entry + i)) - side.along (p entry)

section
variable {n entry length k : Nat} {p : Nat → Square} {side : Side}

theorem King.sinceEntry (king : King p) (side : Side) (entry : Nat) :
    Columns (sinceEntry p side entry) := by
  refine ⟨Int.sub_self _, fun i => ?_⟩
  have move : (side.along (p (entry + (i + 1))) - side.along (p (entry + i))).natAbs ≤ 1 :=
    (king.along side).2 (entry + i)
  unfold PaperProofs.sinceEntry
  omega

/-- The side's run has been fed this visit, and nothing from before it. -/
theorem Visit.fed_eq (visit : Visit n p side entry length) (late : 8 * n + 4 ≤ entry)
    (during : k ≤ length + 1) :
    fed .fresh n p side.vector (entry + k) =
      (List.range k).map fun i => side.along (p (entry + i)) := by
  induction k with
  | zero =>
    rw [show entry + 0 = entry - 1 + 1 by omega, fed, if_neg visit.before, if_pos rfl, ite_self]
    rfl
  | succ k ih =>
    rw [← Nat.add_assoc, fed, if_neg (by omega), if_pos (visit.stays k (by omega)), ih (by omega),
      List.range_succ, List.map_append]
    cases side <;> rfl

/-- Σ_n deletes each pick of that run on the outer line, if it lies in the box. -/
theorem Visit.pick_deleted (visit : Visit n p side entry length) (late : 8 * n + 4 ≤ entry)
    (during : k ≤ length) {v : Square} (outer : side.depth v = 10 * n)
    (inBox : (side.along v).natAbs ≤ 10 * n)
    (picked : side.along v = sigma n (sinceEntry p side entry) k + side.along (p entry)) :
    ∃ j ≤ entry + k, bigSigma .fresh n p j = some v := by
  have run := visit.fed_eq late (Nat.succ_le_succ during)
  have pick : sigma n ((fed .fresh n p side.vector (entry + k + 1)).getD · 0)
      ((fed .fresh n p side.vector (entry + k + 1)).length - 1) = side.along v := by
    rw [Nat.add_assoc, run, List.length_map, List.length_range, picked]
    refine sigma_shift fun i seen => ?_
    rw [List.getD_eq_getElem?_getD, List.getElem?_map, List.getElem?_range (by omega)]
    exact (Int.sub_add_cancel ..).symm
  refine wish_granted (freeOrder n) ?_
  rw [freeWish, if_neg (by omega), visit.stays k during, Option.bind_some]
  simp only [pick, if_neg (Nat.not_lt.mpr inBox)]
  clear inBox picked pick run
  cases side <;> simp only [Side.depth] at outer <;>
    refine congrArg some (Prod.ext ?_ ?_) <;> simp only [Side.vector, Side.along] <;> omega

end

end SneakyAngel.PaperProofs
