
/-! Evaluating `sigma` takes cubic time. This checks a recorded run in linear time instead: the
columns that a pick must find closed are mostly those that the pick before found closed. -/

structure Row where
  n : Nat
  x : Nat → Int
  pick : Nat → Int
  /-- The sum of the picks so far, and when a column is picked. Both are hints, and are checked. -/
  sum : Nat → Int
  turnOf : Square → Nat

namespace Row
open SneakyAngel (nearestOpen nextPick picks sigma)
variable (row : Row)

def half : Nat := let n := row.n; (n + 1) / 2

noncomputable def has (k : Nat) (c : Int) : Bool :=
  (row.turnOf (c, 0)).blt k && sameInt (row.pick (row.turnOf (c, 0))) c

noncomputable def closed (k : Nat) (c : Int) : Bool :=
  row.has k c || k.blt row.half && (row.has k (c - 1) || row.has k (c + 1))

def tie (k : Nat) : Int :=
  if k < row.half then -1 else if row.sum row.half < row.half * row.x row.half then 1 else -1

/-- The columns from `low` to just below `high` are those that σ_n prefers to this pick. -/
def low (k : Nat) : Int :=
  if row.pick k ≤ row.x k then row.pick k + 1
  else 2 * row.x k - row.pick k + if row.tie k < 0 then 0 else 1

def high (k : Nat) : Int :=
  if row.pick k ≤ row.x k then 2 * row.x k - row.pick k + if row.tie k < 0 then 0 else 1
  else row.pick k

noncomputable def closedBetween (k : Nat) (a b : Int) : Bool :=
  allFrom (fun i => row.closed k (a + i)) 0 (b - a).toNat

noncomputable def rightAt (k : Nat) : Bool :=
  !row.closed k (row.pick k) && row.has k.succ (row.pick k) &&
  (row.pick k - row.x k).natAbs.ble (2 * k) &&
  (row.half.ble k || sameInt (row.sum k.succ) (row.sum k + row.pick k)) &&
  if k = 0 ∨ k = row.half then row.closedBetween k (row.low k) (row.high k)
  else row.closedBetween k (row.low k) (min (row.high k) (row.low (k - 1))) &&
    row.closedBetween k (max (row.low k) (row.high (k - 1))) (row.high k)

variable {row} {count : Nat}

theorem closedBetween_iff (k : Nat) (a b : Int) :
    row.closedBetween k a b = true ↔ ∀ c, a ≤ c → c < b → row.closed k c = true := by
  simp only [closedBetween, allFrom_iff, Nat.zero_add]
  refine ⟨fun h c _ _ => ?_, fun h i _ => h _ (by omega) (by omega)⟩
  simpa only [show a + (c - a).toNat = c by omega] using h (c - a).toNat (by omega)

theorem has_iff (right : Below row.rightAt count) {k : Nat} (within : k ≤ count) (c : Int) :
    row.has k c = true ↔ c ∈ (List.range k).map row.pick := by
  simp only [List.mem_map, List.mem_range]
  refine ⟨fun h => ⟨_, by simpa only [has, Bool.and_eq_true, Nat.blt_eq, sameInt_iff] using h⟩,
    fun ⟨j, _, same⟩ => ?_⟩
  have known := right j (by omega)
  simp only [rightAt, Bool.and_eq_true] at known
  have := known.1.1.1.2
  simp only [has, same, Nat.succ_eq_add_one, Bool.and_eq_true, Nat.blt_eq, sameInt_iff] at this ⊢
  exact ⟨by omega, this.2⟩

theorem preferred_closed (right : Below row.rightAt count) (k : Nat) (within : k < count) (c : Int)
    (above : row.low k ≤ c) (below : c < row.high k) : row.closed k c = true := by
  induction k using Nat.strongRecOn with | _ k ih
  have known := (Bool.and_eq_true_iff.mp (right k within)).2
  split at known
  · exact (closedBetween_iff ..).mp known c above below
  simp only [Bool.and_eq_true, closedBetween_iff] at known
  by_cases left : c < row.low (k - 1)
  · exact known.1 c above (by omega)
  by_cases right : row.high (k - 1) ≤ c
  · exact known.2 c (by omega) below
  have before := ih (k - 1) (by omega) (by omega) (by omega) (by omega)
  simp only [closed, has, Bool.or_eq_true, Bool.and_eq_true, Nat.blt_eq, sameInt_iff] at before ⊢
  omega

theorem nearestOpen_eq {gap : Nat} {earlier : List Int} {x tie pick : Int} (closed : Int → Bool)
    (same : ∀ c, (earlier.all fun a => gap ≤ (a - c).natAbs) = !closed c)
    (unit : tie = 1 ∨ tie = -1) (near : (pick - x).natAbs ≤ 2 * earlier.length)
    (free : closed pick = false)
    (nearer : ∀ c, (c - x).natAbs < (pick - x).natAbs → closed c = true)
    (tied : x + tie * (pick - x).natAbs ≠ pick → closed (x + tie * (pick - x).natAbs) = true) :
    nearestOpen gap earlier x tie = pick := by
  generalize apart : (pick - x).natAbs = far at near nearer tied
  obtain ⟨rest, size⟩ : ∃ rest, 2 * earlier.length + 1 = far + (rest + 1) :=
    ⟨2 * earlier.length - far, by omega⟩
  simp only [nearestOpen, same]
  rw [size, List.range_add, List.findSome?_append, List.findSome?_eq_none_iff.mpr]
  · by_cases first : x + tie * far = pick
    · simp only [List.range_succ_eq_map, List.map_cons, Nat.add_zero, List.map_map, first, free,
        Bool.not_false, List.find?_cons_of_pos, Option.isSome_some, List.findSome?_cons_of_isSome,
        Option.or_some, Option.getD_none, Option.getD_some]
    · have second : x - tie * far = pick := by rcases unit with rfl | rfl <;> omega
      simp only [List.range_succ_eq_map, List.map_cons, Nat.add_zero, List.map_map, second,
        tied first, Bool.not_true, Bool.false_eq_true, not_false_eq_true, List.find?_cons_of_neg,
        free, Bool.not_false, List.find?_cons_of_pos, Option.isSome_some,
        List.findSome?_cons_of_isSome, Option.or_some, Option.getD_none, Option.getD_some]
  · intro d small
    have small := List.mem_range.mp small
    simp only [nearer (x + tie * d) (by rcases unit with rfl | rfl <;> omega), Bool.not_true,
      Bool.false_eq_true, not_false_eq_true, List.find?_cons_of_neg,
      nearer (x - tie * d) (by rcases unit with rfl | rfl <;> omega), List.find?_nil]

theorem nextPick_eq (right : Below row.rightAt count) (zero : row.sum 0 = 0) {k : Nat}
    (within : k < count) : nextPick row.n row.x k ((List.range k).map row.pick) = row.pick k := by
  have known (j : Nat) (early : j < count) := right j early
  simp only [rightAt, Bool.and_eq_true] at known
  have sums (j : Nat) (early : j ≤ k) (stageOne : j ≤ row.half) :
      ((List.range j).map row.pick).sum = row.sum j := by
    induction j with
    | zero => exact zero.symm
    | succ j ih =>
      have := (known j (by omega)).1.2
      simp only [Nat.succ_eq_add_one, Bool.or_eq_true, Nat.ble_eq, sameInt_iff, List.range_succ,
        List.map_append, List.map_cons, List.map_nil, List.sum_append, ih (by omega) (by omega),
        List.sum_cons, List.sum_nil, Int.add_zero] at this ⊢
      omega
  have shape : nextPick row.n row.x k ((List.range k).map row.pick) = nearestOpen
      (if k < row.half then 2 else 1) ((List.range k).map row.pick) (row.x k) (row.tie k) := by
    show ite (k < row.half) _ (nearestOpen _ _ _
      (ite (List.sum (List.take row.half _) < row.half * row.x row.half) _ _)) = _
    by_cases stageOne : k < row.half
    · simp only [stageOne, ↓reduceIte, Int.reduceNeg, tie]
    · simp only [stageOne, ↓reduceIte, ← List.map_take, List.take_range,
        Nat.min_eq_left (Nat.not_lt.mp stageOne), Nat.le_refl, sums row.half (by omega),
        Int.reduceNeg, tie]
  have unit : row.tie k = 1 ∨ row.tie k = -1 := by unfold tie; omega
  have preferred := preferred_closed right k within
  refine shape.trans (nearestOpen_eq (row.closed k) (fun c => ?_) unit
    (by simpa only [List.length_map, List.length_range, Nat.ble_eq] using (known k within).1.1.2)
    (by simpa only [Bool.not_eq_true'] using (known k within).1.1.1.1)
    (fun c _ => preferred c (by unfold low; omega) (by unfold high; omega)) fun other => ?_)
  · rw [Bool.eq_iff_iff, Bool.not_eq_true', ← Bool.not_eq_true]
    simp only [closed, Bool.or_eq_true, Bool.and_eq_true, has_iff right (Nat.le_of_lt within),
      List.all_eq_true, decide_eq_true_eq, Nat.blt_eq]
    generalize (List.range k).map row.pick = earlier
    refine ⟨fun far => ?_, fun absent a picked => Decidable.byContradiction fun near => absent ?_⟩
    · rintro (picked | ⟨_, picked | picked⟩) <;> have := far _ picked <;> split at this <;> omega
    · obtain rfl | ⟨stageOne, rfl | rfl⟩ : a = c ∨ k < row.half ∧ (a = c - 1 ∨ a = c + 1) := by
        split at near <;> omega
      all_goals simp only [*, true_or, or_true, and_self]
  · apply preferred <;> simp only [low, high] <;> rcases unit with side | side <;>
      rw [side] at other ⊢ <;> omega

theorem runs (right : Below row.rightAt count) (zero : row.sum 0 = 0) :
    ∀ k < count, sigma row.n row.x k = row.pick k := by
  have all (k : Nat) (within : k ≤ count) : picks row.n row.x k = (List.range k).map row.pick := by
    induction k with
    | zero => rfl
    | succ k ih => simp only [picks, ih (by omega), nextPick_eq right zero within, List.range_succ,
        List.map_append, List.map_cons, List.map_nil]
  exact fun k within => by rw [sigma, all k (by omega), nextPick_eq right zero within]

end Row
