import Paper.Summary

/-!
All that the summary says about a run of σ_n, as linear arithmetic. A claim that follows from the
invariants follows from instances of these facts, at the moments and moves that it mentions.

`Moment n x k` and `Move x i` both mean no more than `Columns x`. They mark the moments and moves
that have been mentioned, so that `grind` can find the instances by itself: it matches a fact
against the fact's hypotheses, or against the term with which the conclusion begins.
-/

namespace SneakyAngel.PaperProofs.Fact

def Moment (_n : Nat) (x : Nat → Int) (_k : Nat) : Prop := Columns x
def Move (x : Nat → Int) (_i : Nat) : Prop := Columns x

/-- Her column on move `i`, under a name that a fact can be matched against. -/
def column (x : Nat → Int) (i : Nat) : Int := x i

/-- The summary after `k` deletions, as numbers: the ends of the block and of the run, the light
side (1 or -1), and the next pick. -/
def blockLow (n : Nat) (x : Nat → Int) (k : Nat) : Int := blockMin (half n) k (summary n x k)
def blockHigh (n : Nat) (x : Nat → Int) (k : Nat) : Int := blockMax (half n) k (summary n x k)
def runLow (n : Nat) (x : Nat → Int) (k : Nat) : Int := left (summary n x k)
def runHigh (n : Nat) (x : Nat → Int) (k : Nat) : Int := right (summary n x k)
def light (n : Nat) (x : Nat → Int) (k : Nat) : Int := lightSide (summary n x k)
def choice (n : Nat) (x : Nat → Int) (k : Nat) : Int := pick (half n) k (summary n x k) (x k)

/-- `b` is an even column from `lo` to `hi`. -/
abbrev Among (lo hi b : Int) : Prop := lo ≤ b ∧ b ≤ hi ∧ b % 2 = 0

/-- The block from `lo` to `hi` and the run from `l` to `r`, after `k` deletions of which the last
saw her at `y`. -/
abbrev Stands (h k y lo hi l r : Int) : Prop :=
  ((k = 0 ∨ h = 0) ∧ lo = 1 ∨ 0 < k ∧ 0 < h ∧ lo % 2 = 0) ∧
  (k ≤ h ∧ hi = lo + 2 * k - 2 ∧ y ≤ lo + k ∧ lo + k ≤ y + 2 ∧ l = 1 ∧ r = 0 ∨
    h < k ∧ hi = lo + 2 * h - 2 ∧ l ≤ y ∧ y ≤ r ∧
      (k - h - 1 ≤ (h - 1) / 2 ∧ l + (k - h - 1) ≤ y ∧ y + (k - h - 1) ≤ r ∨
        (h - 1) / 2 < k - h - 1 ∧ l + (h - 1) / 2 ≤ y ∧ y + (h - 1) / 2 ≤ r))

/-- `Grown`, as a formula. -/
abbrev Grows (j c y side low high : Int) : Prop :=
  high - low = 2 * j ∧ low % 2 = 0 ∧ c - 2 * j - 2 ≤ low ∧ high ≤ c + 2 * j + 2 ∧
  c - j - 1 ≤ y ∧ y ≤ c + j + 1 ∧
  (y = c + j + 1 → 0 < side ∧ c + 2 * j < high) ∧ (y = c - j - 1 → side ≤ 0 ∧ low < c - 2 * j)

/-- A deletion of stage one sees her at `y` and picks `p`. The block then begins at `newLo`. -/
abbrev ExtendsBlock (k y lo hi p newLo : Int) : Prop :=
  k = 0 ∧ p = 0 ∧ newLo = 0 ∨ 0 < k ∧ y < lo + k ∧ p = lo - 2 ∧ newLo = lo - 2 ∨
    0 < k ∧ lo + k ≤ y ∧ p = hi + 2 ∧ newLo = lo

/-- The first deletion of stage two settles the light side, and leaves a run from `l` to `r`. -/
abbrev BeginsRun (h y lo hi p l r side : Int) : Prop :=
  side = (if 0 < h ∧ lo + h ≤ y then 1 else -1) ∧
    (¬Among lo hi y ∧ p = y ∧ l = (if Among lo hi (y - 1) then y - 1 else y) ∧
        r = (if Among lo hi (y + 1) then y + 1 else y) ∨
      Among lo hi y ∧ lo + h ≤ y ∧ p = y + 1 ∧ l = y ∧ r = (if y + 2 ≤ hi then y + 2 else y + 1) ∨
      Among lo hi y ∧ y < lo + h ∧ p = y - 1 ∧ r = y ∧ l = (if lo ≤ y - 2 then y - 2 else y - 1))

/-- A later deletion leaves a run from `newL` to `newR`. -/
abbrev ExtendsRun (y lo hi l r side p newL newR : Int) : Prop :=
  l + r ≤ 2 * y ∧ (l + r = 2 * y → 0 < side) ∧ p = r + 1 ∧ newL = l ∧
      newR = (if Among lo hi (r + 2) then r + 2 else r + 1) ∨
    2 * y ≤ l + r ∧ (l + r = 2 * y → side ≤ 0) ∧ p = l - 1 ∧ newR = r ∧
      newL = (if Among lo hi (l - 2) then l - 2 else l - 1)

section
variable {n k m i j : Nat} {x : Nat → Int} {b : Int}

theorem moment_iff : Moment n x k ↔ Columns x := Iff.rfl

theorem among_iff (late : half n ≤ k) : Among (blockLow n x k) (blockHigh n x k) b ↔
    Block (half n) (centre (summary n x k)) b :=
  inBlock_late late

/-! ## Her columns -/

theorem column_eq (_hx : Columns x) (i : Nat) : x i = column x i := rfl

theorem origin (hx : Columns x) : column x 0 = 0 := hx.1

theorem moves (hx : Columns x) : column x i = x i ∧ Move x i := ⟨rfl, hx⟩

theorem drifts (hx : Move x i) (_other : Move x j) :
    i < j ∨ column x i - column x j ≤ i - j ∧ column x j - column x i ≤ i - j :=
  (Nat.lt_or_ge i j).imp_right (drift hx)

/-! ## What a claim can mention, in terms of the summary -/

theorem deleted_eq (hx : Columns x) : Deleted n x k b ↔ Moment n x k ∧
    (Among (blockLow n x k) (blockHigh n x k) b ∨ runLow n x k ≤ b ∧ b ≤ runHigh n x k) :=
  (deleted_iff hx n k b).trans (and_iff_right hx).symm

theorem rowMin_is (hx : Columns x) : rowMin n x k =
    (if k = 0 then 0
      else if k ≤ (n + 1) / 2 ∨ blockLow n x k ≤ runLow n x k then blockLow n x k
      else runLow n x k) ∧ Moment n x k := by
  refine ⟨?_, hx⟩
  have early : k ≤ half n ↔ k ≤ (n + 1) / 2 := Int.ofNat_le
  simp only [rowMin_eq hx, least, Int.natCast_eq_zero, early, Int.min_def]
  by_cases stage : k ≤ (n + 1) / 2 <;>
    simp only [stage, true_or, false_or, if_true, if_false] <;> rfl

theorem rowMax_is (hx : Columns x) : rowMax n x k =
    (if k = 0 then 0
      else if k ≤ (n + 1) / 2 ∨ runHigh n x k ≤ blockHigh n x k then blockHigh n x k
      else runHigh n x k) ∧ Moment n x k := by
  refine ⟨?_, hx⟩
  have early : k ≤ half n ↔ k ≤ (n + 1) / 2 := Int.ofNat_le
  rw [rowMax_eq hx, greatest, Int.max_comm]
  simp only [Int.natCast_eq_zero, early, Int.max_def]
  by_cases stage : k ≤ (n + 1) / 2 <;>
    simp only [stage, true_or, false_or, if_true, if_false] <;> rfl

theorem picked (hx : Columns x) : sigma n x k = choice n x k ∧ (k = 0 → choice n x k = 0) ∧
    Moment n x k ∧ Moment n x (k + 1) :=
  ⟨sigma_eq hx n k, fun first => by subst first; exact hx.1, hx, hx⟩

/-! ## The invariants -/

theorem stands (hx : Moment n x k) : Stands ((n + 1) / 2) k (column x (k - 1))
    (blockLow n x k) (blockHigh n x k) (runLow n x k) (runHigh n x k) := by
  have ⟨stage, count, holds, _, _⟩ := step_summary hx n k
  rw [← half_eq, column, ← seen_summary (n := n) hx, blockLow, blockHigh, runLow, runHigh]
  rcases Int.lt_or_le (half n) k with late | early
  · rw [(block_late (Int.le_of_lt late)).1, (block_late (Int.le_of_lt late)).2]
    have near := holds.covers late 0 (.inl rfl)
    refine ⟨?_, .inr ⟨late, by omega, by omega, by omega, ?_⟩⟩
    · rcases holds.even_late (Int.le_of_lt late) with empty | even
      · exact .inl (by omega)
      · exact .inr (by omega)
    · by_cases young : k - half n - 1 ≤ (half n - 1) / 2
      · have covers := holds.covers late (k - half n - 1) (.inr (by omega))
        exact .inl (by omega)
      · have covers := holds.covers late ((half n - 1) / 2) (.inr (by omega))
        exact .inr (by omega)
  · rw [(block_early early).1, (block_early early).2]
    have centred := holds.centred early
    have ⟨_, low, high, _⟩ := holds.2.1 early
    refine ⟨?_, .inl ⟨early, by omega, by omega, by omega, low, high⟩⟩
    rcases holds.even_early early with empty | even
    · exact .inl (by omega)
    · exact .inr (by omega)

theorem ends (hx : Moment n x k) : k ≤ (n + 1) / 2 ∨
    ¬Among (blockLow n x k) (blockHigh n x k) (runLow n x k - 1) ∧
    ¬Among (blockLow n x k) (blockHigh n x k) (runHigh n x k + 1) :=
  (Nat.lt_or_ge ..).symm.imp_right fun late =>
    ((invariant_summary hx n k).2.2.1 (Int.ofNat_lt.mpr late)).2.2

theorem grows (hx : Moment n x k) : k ≤ (n + 1) / 2 ∨ 3 * ((n + 1) / 2) ≤ 2 * k ∨
    Grows (k - (n + 1) / 2) (blockLow n x k + (n + 1) / 2 - 1) (column x (k - 1)) (light n x k)
      (if runLow n x k < blockLow n x k then 2 * runLow n x k - blockLow n x k else runLow n x k)
      (if blockHigh n x k < runHigh n x k then 2 * runHigh n x k - blockHigh n x k
        else runHigh n x k) := by
  refine Classical.or_iff_not_imp_left.mpr fun _ => Classical.or_iff_not_imp_left.mpr fun _ => ?_
  have stage := half_eq n
  have growing := (invariant_summary hx n k).2.2.2 (by omega)
  have middle : blockLow n x k + half n - 1 = centre (summary n x k) := by
    rw [blockLow, (block_late (by omega)).1]
    omega
  have low (lo l : Int) : (if l < lo then 2 * l - lo else l) = l - max 0 (lo - l) := by omega
  have high (hi r : Int) : (if hi < r then 2 * r - hi else r) = r + max 0 (r - hi) := by omega
  rw [← stage, middle, column, ← seen_summary (n := n) hx, low, high]
  simp only [Growing, rightIsLight_true, rightIsLight_false] at growing
  exact growing

theorem later (hx : Moment n x k) (_other : Moment n x m) : m < k ∨
    blockLow n x m ≤ blockLow n x k ∧ blockHigh n x k ≤ blockHigh n x m ∧
      (k ≤ (n + 1) / 2 ∨ runLow n x m ≤ runLow n x k ∧ runHigh n x k ≤ runHigh n x m ∧
        light n x m = light n x k) := by
  refine (Nat.lt_or_ge m k).imp_right fun le => ?_
  have ⟨low, high, run⟩ := later_summary hx n le
  refine ⟨low, high, (Nat.lt_or_ge ..).symm.imp_right fun late => ?_⟩
  have ⟨l, r, side⟩ := run (Int.ofNat_lt.mpr late)
  exact ⟨l, r, by simp only [light, lightSide, side]⟩

/-! ## From one moment to the next -/

theorem of_next {p q : Prop} (follows : m = k + 1 → ¬p → q) : m ≠ k + 1 ∨ p ∨ q :=
  Decidable.not_or_of_imp fun next => Classical.or_iff_not_imp_left.mpr (follows next)

theorem extends_block (hx : Moment n x k) (_other : Moment n x m) : m ≠ k + 1 ∨ (n + 1) / 2 ≤ k ∨
    ExtendsBlock k (column x k) (blockLow n x k) (blockHigh n x k) (choice n x k)
      (blockLow n x m) := by
  refine of_next fun next early => ?_
  subst next
  have early : k < half n := Int.ofNat_lt.mpr (Nat.lt_of_not_le early)
  have origin := (step_summary hx n k).origin
  simp only [column, blockLow, blockHigh, choice, Int.natCast_succ, summary_succ,
    block_early (Int.le_of_lt early), block_early (Int.add_one_le_of_lt early)]
  rcases pick_early (s := summary n x k) (x := x k) early with first | leftwards | rightwards
  · exact .inl (by omega)
  · exact .inr (.inl (by omega))
  · exact .inr (.inr (by omega))

theorem begins_run (hx : Moment n x k) (_other : Moment n x m) : m ≠ k + 1 ∨ k ≠ (n + 1) / 2 ∨
    BeginsRun k (column x k) (blockLow n x k) (blockHigh n x k) (choice n x k) (runLow n x m)
      (runHigh n x m) (light n x m) := by
  refine of_next fun next turn => ?_
  subst next
  have turn : half n = k := congrArg Nat.cast (Decidable.of_not_not turn).symm
  have step := step_summary hx n k
  have among (b : Int) := among_iff (n := n) (x := x) (b := b) (Int.le_of_eq turn)
  have ⟨low, high⟩ := block_late (s := summary n x k) (Int.le_of_eq turn)
  have side : blockLow n x k + k ≤ x k ↔ centre (summary n x k) < x k := by rw [blockLow]; omega
  have other : x k < blockLow n x k + k ↔ x k ≤ centre (summary n x k) := by rw [blockLow]; omega
  have right : x k + 2 ≤ blockHigh n x k ↔ x k + 2 < centre (summary n x k) + k := by
    rw [blockHigh]
    omega
  have left : blockLow n x k ≤ x k - 2 ↔ centre (summary n x k) - k < x k - 2 := by
    rw [blockLow]
    omega
  rw [turn] at step
  unfold BeginsRun column
  simp only [among, side, other, right, left]
  simp only [choice, runLow, runHigh, light, summary_succ, turn]
  exact ⟨lightSide_next_first, step.first⟩

theorem extends_run (hx : Moment n x k) (_other : Moment n x m) : m ≠ k + 1 ∨ k ≤ (n + 1) / 2 ∨
    ExtendsRun (column x k) (blockLow n x k) (blockHigh n x k) (runLow n x k) (runHigh n x k)
      (light n x k) (choice n x k) (runLow n x m) (runHigh n x m) := by
  refine of_next fun next late => ?_
  subst next
  have late : half n < k := Int.ofNat_lt.mpr (Nat.lt_of_not_le late)
  simp only [ExtendsRun, among_iff (Int.le_of_lt late)]
  exact (step_summary hx n k).later late

/-! ## Short cuts, which leave the block and the run out of it -/

theorem new (hx : Columns x) : sigma n x k = choice n x k ∧ Moment n x k ∧
    ¬Deleted n x k (choice n x k) ∧ Deleted n x (k + 1) (choice n x k) :=
  ⟨sigma_eq hx n k, hx, mt (deleted_iff hx ..).mp (step_summary hx n k).pick_new,
    deleted_succ.mpr (.inr (sigma_eq hx n k).symm)⟩

theorem carries (deleted : Deleted n x k b) (hx : Moment n x m) :
    (m < k ∨ Deleted n x m b) ∧ (k ≠ m + 1 ∨ Deleted n x m b ∨ b = choice n x m) :=
  ⟨(Nat.lt_or_ge m k).imp_right (deleted_mono deleted), of_next fun next old =>
    ((deleted_succ.mp (next ▸ deleted)).resolve_left old).trans (sigma_eq hx n m)⟩

theorem between (hx : Columns x) (deleted : Deleted n x m b) (spared : ¬Deleted n x k b) :
    k < m ∧ (m = k + 1 → b = choice n x k) :=
  have ⟨stays, one⟩ := carries (m := k) deleted hx
  ⟨stays.resolve_right spared, fun next => (one.neg_resolve_left next).resolve_left spared⟩

theorem within (hx : Columns x) (deleted : Deleted n x k b) :
    0 < k ∧ rowMin n x k ≤ b ∧ b ≤ rowMax n x k :=
  have started := Nat.pos_of_ne_zero fun first => not_deleted_zero (first ▸ deleted)
  ⟨started, (row_extremes hx n started).2.2 b deleted⟩

theorem rowMin_deleted (hx : Columns x) :
    (rowMin n x k = 0 ∧ k = 0 ∨ Deleted n x k (rowMin n x k)) ∧ Moment n x k :=
  ⟨(Nat.eq_zero_or_pos k).imp (by rintro rfl; exact ⟨rfl, rfl⟩)
    fun started => (row_extremes hx n started).1, hx⟩

theorem rowMax_deleted (hx : Columns x) :
    (rowMax n x k = 0 ∧ k = 0 ∨ Deleted n x k (rowMax n x k)) ∧ Moment n x k :=
  ⟨(Nat.eq_zero_or_pos k).imp (by rintro rfl; exact ⟨rfl, rfl⟩)
    fun started => (row_extremes hx n started).2.1, hx⟩

theorem nearest (hx : Moment n x k) (spared : ¬Deleted n x k b) :
    k < (n + 1) / 2 ∨ (choice n x k - column x k).natAbs ≤ (b - column x k).natAbs := by
  refine (Nat.lt_or_ge ..).imp_right fun late => Nat.le_of_not_lt fun nearer => spared ?_
  unfold choice column at nearer
  exact (deleted_iff hx ..).mpr <|
    ((step_summary hx n k).nearest_late (Int.ofNat_le.mpr late)).nearer b (by omega) (by omega)

end

end SneakyAngel.PaperProofs.Fact
