import Paper.Kept
import Paper.Picks

/-!
The summary's `pick` is the column that Definition 3 asks for, and the `next` summary describes the
old deletions together with that pick.
-/

namespace SneakyAngel.PaperProofs

/-- `low` and `high` are the least and the greatest of the `deleted` columns. -/
def Extremes (deleted : Int → Prop) (low high : Int) : Prop :=
  deleted low ∧ deleted high ∧ ∀ b, deleted b → low ≤ b ∧ b ≤ high

section
variable {h k x : Int} {s : Summary}

/-- In stage one the closed columns are the block and its neighbours: one interval. The pick is the
nearer of the two columns just beyond it. -/
theorem Step.nearest_early (step : Step h k s x) (early : k < h) :
    IsNearest (fun b => k ≠ 0 ∧ centre s - k ≤ b ∧ b ≤ centre s + k) x (-1) (pick h k s x) ∧
      (pick h k s x - x).natAbs ≤ 2 * k := by
  have centred := step.invariant.centred (Int.le_of_lt early)
  have move := step.move
  have count := step.k_nonneg
  rcases pick_early (s := s) (x := x) early with ⟨_, picked, -⟩ | ⟨_, _, picked, -⟩ |
    ⟨_, _, picked, -⟩ <;> rw [picked] <;>
    exact ⟨⟨by omega, fun _ _ _ => by omega, fun _ => by omega⟩, by omega⟩

/-- That interval is what lies less than 2 from some deletion. -/
theorem Invariant.closed_early (holds : Invariant h k s) (count : 0 ≤ k) (early : k ≤ h) (b : Int) :
    (k ≠ 0 ∧ centre s - k ≤ b ∧ b ≤ centre s + k) ↔
      ∃ a, IsDeleted h k s a ∧ (a - b).natAbs < 2 := by
  simp only [holds.isDeleted_early early, Block]
  refine ⟨fun closed => ?_, fun ⟨a, _, _⟩ => by omega⟩
  have even := ((holds.even_early early).resolve_left fun empty => closed.1 empty.1).2
  by_cases b % 2 = 0
  · exact ⟨b, by omega, by omega⟩
  by_cases b ≤ centre s
  · exact ⟨b + 1, by omega, by omega⟩
  · exact ⟨b - 1, by omega, by omega⟩

/-- In stage two the pick is the nearest undeleted column, and a tie goes to the light side. -/
theorem Step.nearest_late (step : Step h k s x) (late : h ≤ k) :
    IsNearest (IsDeleted h k s) x (lightSide (next h k s x)) (pick h k s x) := by
  rcases Int.lt_or_eq_of_le late with later | rfl
  · have near := step.invariant.covers later 0 (.inl rfl)
    have move := step.move
    rw [lightSide_next_late later]
    rcases step.later later with ⟨_, _, picked, -⟩ | ⟨_, _, picked, -⟩ <;> rw [picked] <;>
      refine ⟨fun deleted => ?_, fun _ _ _ => .inr (by omega), fun _ => .inr (by omega)⟩ <;>
      rcases (isDeleted_late late).mp deleted with inBlock | inRun
    · exact (step.invariant.open_ends later).2 inBlock
    · omega
    · exact (step.invariant.open_ends later).1 inBlock
    · omega
  · have deleted {b} := step.invariant.isDeleted_early (b := b) late
    rw [lightSide_next_first]
    rcases step.first with ⟨isOpen, picked, -⟩ | ⟨shut, side, picked, -⟩ |
      ⟨shut, side, picked, -⟩ <;> rw [picked]
    · exact ⟨mt deleted.mp isOpen, fun _ _ _ => by omega, fun _ => by omega⟩
    · have ⟨_, _, _⟩ := shut
      rw [if_pos ⟨by omega, side⟩]
      exact ⟨fun odd => by have := (deleted.mp odd).2.2; omega,
        fun b _ _ => deleted.mpr ((by omega : x = b) ▸ shut), fun _ => by omega⟩
    · have ⟨_, _, _⟩ := shut
      rw [if_neg (by omega)]
      exact ⟨fun odd => by have := (deleted.mp odd).2.2; omega,
        fun b _ _ => deleted.mpr ((by omega : x = b) ▸ shut), fun _ => by omega⟩

/-- In either stage, the pick is a new column. -/
theorem Step.pick_new (step : Step h k s x) : ¬IsDeleted h k s (pick h k s x) := by
  rcases Int.lt_or_le k h with early | late
  · have closed := step.invariant.closed_early step.k_nonneg (Int.le_of_lt early) (pick h k s x)
    exact fun deleted => (step.nearest_early early).1.isOpen
      (closed.mpr ⟨_, deleted, by rw [Int.sub_self]; decide⟩)
  · exact (step.nearest_late late).isOpen

/-- The next summary describes the old deletions and the pick. -/
theorem Step.recorded (step : Step h k s x) (b : Int) :
    IsDeleted h (k + 1) (next h k s x) b ↔ IsDeleted h k s b ∨ b = pick h k s x := by
  rcases Int.lt_trichotomy k h with early | rfl | late
  · have even := step.invariant.even_early (Int.le_of_lt early)
    have origin := step.origin
    have count := step.k_nonneg
    rw [step.invariant.isDeleted_early (Int.le_of_lt early), (step.kept_early early).isDeleted_early
      (Int.add_one_le_of_lt early)]
    unfold Block
    unfold EvenEnds at even
    rcases pick_early (s := s) (x := x) early with ⟨_, picked, moved⟩ | ⟨_, -, picked, moved⟩ |
      ⟨_, -, picked, moved⟩ <;> rw [picked, moved] <;> omega
  · have le := Int.le_refl k
    rw [step.invariant.isDeleted_early le, isDeleted_late (Int.le_add_one le), centre_next_late le]
    by_cases old : Block k (centre s) b
    · exact iff_of_true (.inl old) (.inl old)
    rw [or_iff_right old, or_iff_right old]
    unfold Block at old
    rcases step.first with ⟨-, picked, l, r⟩ | ⟨shut, -, picked, l, r⟩ | ⟨shut, -, picked, r, l⟩ <;>
      rw [picked, l, r] <;> clear picked l r
    · by_cases b = x - 1
      · subst b
        rw [if_neg old]
        exact iff_of_false (fun both => by have := both.1; omega) (by omega)
      by_cases b = x + 1
      · subst b
        rw [if_neg old]
        exact iff_of_false (fun both => by have := both.2; omega) (by omega)
      clear old
      split <;> split <;> omega
    all_goals
      obtain ⟨_, _, _⟩ := shut
      split <;> omega
  · have near := step.invariant.covers late 0 (.inl rfl)
    have le := Int.le_of_lt late
    rw [isDeleted_late le, isDeleted_late (Int.le_add_one le), centre_next_late le]
    by_cases old : Block h (centre s) b
    · exact iff_of_true (.inl old) (.inl (.inl old))
    rw [or_iff_right old, or_iff_right old]
    rcases step.later late with ⟨-, -, picked, same, grows⟩ | ⟨-, -, picked, same, grows⟩ <;>
      rw [picked, same, grows] <;> clear grows <;> split
    · have : b ≠ right s + 2 := fun met => old (met ▸ ‹_›)
      omega
    · omega
    · have : b ≠ left s - 2 := fun met => old (met ▸ ‹_›)
      omega
    · omega

/-- The run is never so long that the search for an open column gives up. -/
theorem Step.width (step : Step h k s x) (narrow : right s - left s ≤ 2 * k) :
    right (next h k s x) - left (next h k s x) ≤ 2 * (k + 1) ∧
      (h ≤ k → (pick h k s x - x).natAbs ≤ 2 * k) := by
  have stage := step.h_nonneg
  have count := step.k_nonneg
  rcases Int.lt_trichotomy k h with early | rfl | late
  · have ⟨_, _, _⟩ := next_early (s := s) (x := x) early
    omega
  · rcases step.first with ⟨-, picked, l, r⟩ | ⟨⟨_, _, -⟩, -, picked, l, r⟩ |
      ⟨⟨_, _, -⟩, -, picked, r, l⟩ <;> rw [picked, l, r] <;> clear picked l r <;>
      refine ⟨?_, by omega⟩ <;> repeat' split
    all_goals omega
  · have near := step.invariant.covers late 0 (.inl rfl)
    have move := step.move
    rcases step.later late with ⟨_, -, picked, same, grows⟩ | ⟨_, -, picked, same, grows⟩ <;>
      rw [picked, same, grows] <;> clear grows <;> refine ⟨?_, by omega⟩ <;> split <;> omega

/-- Once there is a deletion, `least` and `greatest` are deleted and enclose all the others. -/
theorem Invariant.extremes (holds : Invariant h k s) (stage : 0 ≤ h) (started : 0 < k)
    (origin : h = 0 → left s ≤ 0 ∧ 0 ≤ right s) :
    Extremes (IsDeleted h k s) (least h k s) (greatest h k s) := by
  simp only [Extremes, least, greatest, if_neg (Int.ne_of_gt started)]
  rcases Int.lt_or_le h k with late | early
  · have le := Int.le_of_lt late
    have even := holds.even_late le
    have near := holds.covers late 0 (.inl rfl)
    simp only [if_neg (Int.not_le.mpr late), block_late le, isDeleted_late le, Block]
    unfold EvenEnds at even
    exact ⟨by omega, by omega, fun b _ => by clear even origin; omega⟩
  · have even := ((holds.even_early early).resolve_left (by omega)).2
    simp only [if_pos early, block_early early, holds.isDeleted_early early, Block]
    exact ⟨by omega, by omega, fun b _ => by omega⟩

end

end SneakyAngel.PaperProofs
