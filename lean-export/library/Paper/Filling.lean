import Definitions.Def_SneakyAngel_Sideways

/-!
σ̂_n and Σ_n are Devils of one kind. On each turn he may wish for a square; if he does not, or it is
deleted already, he takes the first undeleted square of a fixed list. So every wish comes true at
once or has done before, and if all wishes are in the list, he uses it up at one square a turn.
-/

namespace SneakyAngel.PaperProofs

section
variable {wish : Nat → Option Square} {order deleted : List Square} {wished : Option Square}
  {k : Nat} {v : Square}

theorem nextSquare_some (takes : nextSquare wished order deleted = some v) :
    v ∉ deleted ∧ (wished = some v ∨ v ∈ order) := by
  have fresh := List.find?_some takes
  have listed := List.mem_of_find?_eq_some takes
  rw [List.mem_append, Option.mem_toList] at listed
  rw [Bool.not_eq_true', ← Bool.not_eq_true, List.contains_iff_mem] at fresh
  exact ⟨fresh, listed⟩

theorem nextSquare_none (passes : nextSquare wished order deleted = none) (listed : v ∈ order) :
    v ∈ deleted := by
  have old := List.find?_eq_none.mp passes v (List.mem_append_right _ listed)
  rwa [Bool.not_eq_true', Bool.not_eq_false, List.contains_iff_mem] at old

theorem mem_deletions_succ : v ∈ deletions wish order (k + 1) ↔
    v ∈ deletions wish order k ∨ nextSquare (wish k) order (deletions wish order k) = some v := by
  simp only [deletions, List.mem_append, Option.mem_toList]

theorem mem_deletions : v ∈ deletions wish order k ↔
    ∃ j < k, nextSquare (wish j) order (deletions wish order j) = some v := by
  induction k with
  | zero => exact ⟨fun h => (List.not_mem_nil h).elim, fun ⟨_, h, _⟩ => by omega⟩
  | succ k ih => rw [mem_deletions_succ, ih, Nat.exists_lt_succ_right]

/-- A square that is wished for is deleted on that turn, if not before. -/
theorem wish_granted (order : List Square) (wishes : wish k = some v) :
    ∃ j ≤ k, nextSquare (wish j) order (deletions wish order j) = some v := by
  simp only [← Nat.lt_add_one_iff]
  rw [← mem_deletions, mem_deletions_succ, wishes]
  refine Classical.or_iff_not_imp_left.mpr fun fresh => List.find?_cons_of_pos ?_
  rwa [Bool.not_eq_true', ← Bool.not_eq_true, List.contains_iff_mem]

/-- After as many turns as the list is long, all of it is deleted. -/
theorem order_deleted (within : ∀ k v, wish k = some v → v ∈ order) (listed : v ∈ order) :
    ∃ j < order.length, nextSquare (wish j) order (deletions wish order j) = some v := by
  have shrinks (k : Nat) (spared : v ∉ deletions wish order k) : ∃ rest : List Square,
      rest.length + k = order.length ∧ ∀ w ∈ order, w ∉ deletions wish order k → w ∈ rest := by
    induction k with
    | zero => exact ⟨order, rfl, fun _ listed _ => listed⟩
    | succ k ih =>
      simp only [mem_deletions_succ, not_or] at spared ⊢
      obtain ⟨rest, size, holds⟩ := ih spared.1
      cases takes : nextSquare (wish k) order (deletions wish order k) with
      | none => exact (spared.1 (nextSquare_none takes listed)).elim
      | some u =>
        have ⟨fresh, source⟩ := nextSquare_some takes
        have remained : u ∈ rest := holds u (source.elim (within k u) id) fresh
        have := List.length_pos_of_mem remained
        refine ⟨rest.erase u, by rw [List.length_erase_of_mem remained]; omega, ?_⟩
        intro w listed ⟨old, other⟩
        rw [List.mem_erase_of_ne fun same => other (congrArg some same.symm)]
        exact holds w listed old
  refine mem_deletions.mp (Classical.byContradiction fun spared => ?_)
  obtain ⟨rest, size, holds⟩ := shrinks _ spared
  have := List.length_pos_of_mem (holds v listed spared)
  omega

end

/-- `rowByRow` numbers every square of the rows from `first` to just before `stop`. -/
theorem rowByRow_onto (reach : Nat) (bottom : Int) (first stop : Nat) {v : Square}
    (between : v.1.natAbs ≤ reach) (above : bottom + first ≤ v.2) (below : v.2 < bottom + stop) :
    ∃ i, (2 * reach + 1) * first ≤ i ∧ i < (2 * reach + 1) * stop ∧
      rowByRow reach bottom i = v := by
  obtain ⟨column, isColumn⟩ := Int.eq_ofNat_of_zero_le (a := v.1 + reach) (by omega)
  obtain ⟨row, isRow⟩ := Int.eq_ofNat_of_zero_le (a := v.2 - bottom) (by omega)
  have short : column < 2 * reach + 1 := by omega
  have low := Nat.mul_le_mul_left (2 * reach + 1) (show first ≤ row by omega)
  have high := Nat.mul_le_mul_left (2 * reach + 1) (show row + 1 ≤ stop by omega)
  rw [Nat.mul_add_one] at high
  refine ⟨(2 * reach + 1) * row + column, by omega, by omega, ?_⟩
  rw [rowByRow, Nat.mul_add_mod, Nat.mul_add_div (Nat.succ_pos _), Nat.mod_eq_of_lt short,
    Nat.div_eq_of_lt short]
  exact Prod.ext (by dsimp only; omega) (by dsimp only; omega)

end SneakyAngel.PaperProofs
