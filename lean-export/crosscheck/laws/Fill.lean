
/-! Likewise for a Devil who fills a region: all squares before a cursor are known to be deleted, so
no turn looks at them again. -/

structure Fill where
  wish : Nat → Option Square
  size : Nat
  square : Nat → Square
  burn : Nat → Square
  /-- How far the filling has got, and when a square is deleted. Both are hints, and are checked. -/
  cursor : Nat → Nat
  turnOf : Square → Nat

namespace Fill
open SneakyAngel (nextSquare deletions rowByRow sidewaysWish sigmaHat)
variable (fill : Fill)

def order : List Square := (List.range' 0 fill.size).map fill.square

noncomputable def has (k : Nat) (v : Square) : Bool :=
  (fill.turnOf v).blt k && sameSquare (fill.burn (fill.turnOf v)) v

noncomputable def rightAt (k : Nat) : Bool :=
  (fill.turnOf (fill.burn k)).beq k &&
  allFrom (fun i => fill.has k (fill.square i)) (fill.cursor k)
    ((fill.cursor k.succ).sub (fill.cursor k)) &&
  ((fill.wish k).any (sameSquare (fill.burn k)) ||
    (fill.wish k).all (fill.has k) && (fill.cursor k.succ).blt fill.size &&
      sameSquare (fill.square (fill.cursor k.succ)) (fill.burn k))

variable {fill} {count : Nat}

theorem runs (right : Below fill.rightAt count) (zero : fill.cursor 0 = 0)
    {wish : Nat → Option Square} (wishes : ∀ k < count, wish k = fill.wish k) :
    ∀ k < count, nextSquare (wish k) fill.order (deletions wish fill.order k) = some (fill.burn k) := by
  simp only [Below, rightAt, Bool.and_eq_true, Bool.or_eq_true, allFrom_iff, Nat.beq_eq,
    Nat.sub_eq, Nat.succ_eq_add_one] at right
  have has (k : Nat) (within : k ≤ count) (v : Square) :
      fill.has k v = true ↔ v ∈ (List.range k).map fill.burn := by
    simp only [List.mem_map, List.mem_range]
    simp only [Fill.has, Bool.and_eq_true, Nat.blt_eq, sameSquare_iff]
    refine ⟨fun h => ⟨_, h⟩, fun ⟨j, early, same⟩ => ?_⟩
    simp only [← same, (right j (by omega)).1.1, early, and_self]
  have passed (k : Nat) (within : k ≤ count) : ∀ i < fill.cursor k,
      fill.has (k - 1) (fill.square i) = true := by
    induction k with
    | zero => exact fun i early => by omega
    | succ k ih =>
      intro i _
      by_cases old : i < fill.cursor k
      · have := ih (by omega) i old
        simp only [Fill.has, Bool.and_eq_true, Nat.blt_eq, sameSquare_iff,
          Nat.add_one_sub_one] at this ⊢
        exact ⟨by omega, this.2⟩
      · simpa only [Nat.add_one_sub_one, Nat.add_sub_cancel' (Nat.not_lt.mp old)] using
          (right k within).1.2 (i - fill.cursor k) (by omega)
  have next (k : Nat) (within : k < count) :
      nextSquare (fill.wish k) fill.order ((List.range k).map fill.burn) = some (fill.burn k) := by
    have contains (v : Square) : ((List.range k).map fill.burn).contains v = fill.has k v := by
      rw [Bool.eq_iff_iff, has k (by omega), List.contains_iff_mem]
    have fresh : fill.has k (fill.burn k) = false := by
      simp only [Fill.has, (right k within).1.1, ← Bool.not_eq_true, Bool.and_eq_true, Nat.blt_eq,
        Nat.lt_irrefl, sameSquare_iff, and_true, not_false_eq_true]
    simp only [nextSquare, contains, List.find?_append, order, List.find?_map]
    obtain granted | ⟨⟨spent, inside⟩, same⟩ := (right k within).2
    · have : fill.wish k = some (fill.burn k) := by
        simpa only [Option.any_eq_true, sameSquare_iff, exists_eq_right'] using granted
      simp only [this, Option.toList_some, fresh, Bool.not_false, List.find?_cons_of_pos,
        Option.some_or]
    · rw [sameSquare_iff] at same
      rw [List.find?_eq_none.mpr, (List.find?_range'_eq_some (i := fill.cursor (k + 1))).mpr]
      · simpa only [Option.map_some, Option.or_some, Option.getD_none, Option.some.injEq]
      · simp only [Function.comp_apply, same, fresh, Bool.not_false, List.mem_range'_1, Nat.zero_le,
          Nat.zero_add, true_and, Bool.not_not, forall_const]
        exact ⟨Nat.blt_eq ▸ inside, passed (k + 1) within⟩
      · simpa only [Option.mem_toList, Bool.not_eq_eq_eq_not, Bool.not_true, Bool.not_eq_false,
          Option.all_eq_true] using spent
  have all (k : Nat) (within : k ≤ count) :
      deletions wish fill.order k = (List.range k).map fill.burn := by
    induction k with
    | zero => rfl
    | succ k ih => simp only [deletions, ih (by omega), wishes k within, next k within,
        Option.toList_some, List.range_succ, List.map_append, List.map_cons, List.map_nil]
  exact fun k within => by rw [all k (by omega), wishes k within, next k within]

def sideways (row : Row) (m : Nat) (burn : Nat → Square) (cursor : Nat → Nat)
    (turnOf : Square → Nat) : Fill :=
  ⟨fun k => if (row.pick k).natAbs < m then some (row.pick k, row.n) else none,
    (2 * m - 1) * (row.n + 1),
    fun i => if i < 2 * m - 1 then rowByRow (m - 1) row.n i else rowByRow (m - 1) (-1) i,
    burn, cursor, turnOf⟩

theorem sideways_runs {row m burn cursor turnOf} (picks : Below row.rightAt count)
    (right : Below (sideways row m burn cursor turnOf).rightAt count)
    (zero : row.sum 0 = 0 ∧ cursor 0 = 0) : ∀ k < count, sigmaHat row.n m row.x k = some (burn k) :=
  runs right zero.2 fun k within => by rw [sidewaysWish, Row.runs picks zero.1 k within]; rfl

end Fill
