import Paper.Invariants

/-!
One deletion, as the summary describes it. There are three kinds: a deletion of stage one, the first
of stage two, and a later one. Here each is written out in plain arithmetic.
-/

namespace SneakyAngel.PaperProofs

/-- The side that wins ties: 1 for the right and -1 for the left. -/
def lightSide (s : Summary) : Int := if rightIsLight s then 1 else -1

theorem lightSide_unit (s : Summary) : lightSide s = 1 ∨ lightSide s = -1 := by
  unfold lightSide
  cases rightIsLight s <;> decide

theorem rightIsLight_true {s : Summary} : rightIsLight s = true ↔ 0 < lightSide s := by
  unfold lightSide
  cases rightIsLight s <;> decide

theorem rightIsLight_false {s : Summary} : rightIsLight s = false ↔ lightSide s ≤ 0 := by
  unfold lightSide
  cases rightIsLight s <;> decide

/-- `b` is in the block of `size` even columns around `c`. -/
abbrev Block (size c b : Int) : Prop := c - size < b ∧ b < c + size ∧ b % 2 = 0

/-- After `k` deletions, with summary `s`, the Angel is seen at `x`. -/
structure Step (h k : Int) (s : Summary) (x : Int) : Prop where
  h_nonneg : 0 ≤ h
  k_nonneg : 0 ≤ k
  invariant : Invariant h k s
  move : seen s - 1 ≤ x ∧ x ≤ seen s + 1
  origin : k = 0 → x = 0

section
variable {h k x b : Int} {s : Summary}

theorem block_early (early : k ≤ h) :
    blockMin h k s = centre s - k + 1 ∧ blockMax h k s = centre s + k - 1 := by
  simp only [blockMin, blockMax, Int.min_eq_left early, and_self]

theorem block_late (late : h ≤ k) :
    blockMin h k s = centre s - h + 1 ∧ blockMax h k s = centre s + h - 1 := by
  simp only [blockMin, blockMax, Int.min_eq_right late, and_self]

theorem inBlock_early (early : k ≤ h) : InBlock h k s b ↔ Block k (centre s) b := by
  simp only [InBlock, Block, block_early early]
  omega

theorem inBlock_late (late : h ≤ k) : InBlock h k s b ↔ Block h (centre s) b := by
  simp only [InBlock, Block, block_late late]
  omega

theorem isDeleted_late (late : h ≤ k) :
    IsDeleted h k s b ↔ Block h (centre s) b ∨ (left s ≤ b ∧ b ≤ right s) :=
  or_congr_left (inBlock_late late)

/-! ## What the invariant says in each stage -/

/-- The ends of a block of `size` columns are even. An empty block is centred on 0. -/
abbrev EvenEnds (size c : Int) : Prop := (size = 0 ∧ c = 0) ∨ (size ≠ 0 ∧ (c - size) % 2 = 1)

theorem blockIsEven_iff : BlockIsEven h k s ↔ EvenEnds (min k h) (centre s) := by
  unfold BlockIsEven blockMin EvenEnds
  generalize min k h = size
  split <;> omega

theorem Invariant.even_early (holds : Invariant h k s) (early : k ≤ h) : EvenEnds k (centre s) :=
  Int.min_eq_left early ▸ blockIsEven_iff.mp holds.1

theorem Invariant.even_late (holds : Invariant h k s) (late : h ≤ k) : EvenEnds h (centre s) :=
  Int.min_eq_right late ▸ blockIsEven_iff.mp holds.1

theorem Invariant.centred (holds : Invariant h k s) (early : k ≤ h) :
    seen s - 1 ≤ centre s ∧ centre s ≤ seen s + 1 := by
  have := (holds.2.1 early).1
  omega

theorem Invariant.isDeleted_early (holds : Invariant h k s) (early : k ≤ h) :
    IsDeleted h k s b ↔ Block k (centre s) b := by
  obtain ⟨-, low, high, -⟩ := holds.2.1 early
  exact (or_iff_left (by omega)).trans (inBlock_early early)

/-- The run covers every radius that is at most `k - h - 1` and at most `(h - 1) / 2`. -/
theorem Invariant.covers (holds : Invariant h k s) (late : h < k) (r : Int)
    (small : r = 0 ∨ (r < k - h ∧ 2 * r < h)) : left s ≤ seen s - r ∧ seen s + r ≤ right s := by
  obtain ⟨low, high, -⟩ := holds.2.2.1 late
  omega

theorem Invariant.open_ends (holds : Invariant h k s) (late : h < k) :
    ¬Block h (centre s) (left s - 1) ∧ ¬Block h (centre s) (right s + 1) := by
  simpa only [inBlock_late (Int.le_of_lt late)] using (holds.2.2.1 late).2.2

/-! ## The three kinds of deletion -/

theorem seen_next : seen (next h k s x) = x := by
  simp only [next]
  split <;> rfl

theorem next_early (early : k < h) : left (next h k s x) = 1 ∧ right (next h k s x) = 0 ∧
    rightIsLight (next h k s x) = false := by
  simp only [next, if_pos early]
  exact ⟨rfl, rfl, rfl⟩

/-- In stage one the block gains a column at one end, and its centre moves 1 that way. -/
theorem pick_early (early : k < h) :
    (k = 0 ∧ pick h k s x = x ∧ centre (next h k s x) = x) ∨
    (k ≠ 0 ∧ x ≤ centre s ∧ pick h k s x = centre s - k - 1 ∧
      centre (next h k s x) = centre s - 1) ∨
    (k ≠ 0 ∧ centre s < x ∧ pick h k s x = centre s + k + 1 ∧
      centre (next h k s x) = centre s + 1) := by
  have moved : centre (next h k s x) =
      if k = 0 then x else if x ≤ centre s then centre s - 1 else centre s + 1 := by
    simp only [next, if_pos early]
    rfl
  simp only [moved, pick, if_pos early, block_early (Int.le_of_lt early)]
  split
  · exact .inl ⟨‹_›, rfl, rfl⟩
  split
  · exact .inr (.inl ⟨‹_›, ‹_›, by omega, rfl⟩)
  · exact .inr (.inr ⟨‹_›, by omega, by omega, rfl⟩)

/-- In stage two the run takes in the pick, and then any column of the block that it touches. -/
theorem next_late (late : h ≤ k) {low high : Int}
    (isLow : low = min (left (ready h k s x)) (pick h k s x))
    (isHigh : high = max (right (ready h k s x)) (pick h k s x)) :
    left (next h k s x) = (if Block h (centre s) (low - 1) then low - 1 else low) ∧
    right (next h k s x) = (if Block h (centre s) (high + 1) then high + 1 else high) := by
  simp only [next, if_neg (Int.not_lt.mpr late), inBlock_late late, ← isLow, ← isHigh]
  exact ⟨rfl, rfl⟩

theorem centre_next_late (late : h ≤ k) : centre (next h k s x) = centre s := by
  simp only [next, if_neg (Int.not_lt.mpr late)]
  rfl

theorem ready_first (h : Int) (s : Summary) (x : Int) :
    left (ready h h s x) = x ∧ right (ready h h s x) = x := by
  rw [ready, if_pos rfl]
  exact ⟨rfl, rfl⟩

theorem light_next_first : rightIsLight (next h h s x) = decide (0 < h ∧ centre s < x) := by
  simp only [next, ready, if_neg (Int.lt_irrefl h), if_true]
  rfl

theorem light_next_late (late : h < k) : rightIsLight (next h k s x) = rightIsLight s := by
  simp only [next, ready, if_neg (Int.lt_asymm late), if_neg (Int.ne_of_gt late)]
  rfl

theorem lightSide_next_first :
    lightSide (next h h s x) = if 0 < h ∧ centre s < x then 1 else -1 := by
  simp only [lightSide, light_next_first, decide_eq_true_eq]

theorem lightSide_next_late (late : h < k) : lightSide (next h k s x) = lightSide s := by
  simp only [lightSide, light_next_late late]

/-- The first deletion of stage two is her column if that is open. Otherwise it is the neighbour on
the light side. -/
theorem Step.first (step : Step h h s x) :
    let t := next h h s x
    let c := centre s
    (¬Block h c x ∧ pick h h s x = x ∧ left t = (if Block h c (x - 1) then x - 1 else x) ∧
      right t = (if Block h c (x + 1) then x + 1 else x)) ∨
    (Block h c x ∧ c < x ∧ pick h h s x = x + 1 ∧ left t = x ∧
      right t = (if x + 2 < c + h then x + 2 else x + 1)) ∨
    (Block h c x ∧ x ≤ c ∧ pick h h s x = x - 1 ∧ right t = x ∧
      left t = (if c - h < x - 2 then x - 2 else x - 1)) := by
  have ⟨low, high⟩ := ready_first h s x
  have light : rightIsLight (ready h h s x) = decide (0 < h ∧ centre s < x) :=
    congrArg rightIsLight (if_pos rfl)
  have picked : pick h h s x = if h = 0 then x else if ¬Block h (centre s) x then x
      else if 0 < h ∧ centre s < x then x + 1 else x - 1 := by
    simp only [pick, low, high, light, step.invariant.isDeleted_early (Int.le_refl h),
      Int.lt_irrefl, if_false, false_or, true_and, decide_eq_true_eq]
  by_cases deleted : Block h (centre s) x
  · obtain ⟨above, below, even⟩ := id deleted
    rw [if_neg (by omega), if_neg (not_not_intro deleted)] at picked
    by_cases side : centre s < x
    · rw [if_pos ⟨by omega, side⟩] at picked
      obtain ⟨l, r⟩ := next_late (s := s) (x := x) (low := x) (high := x + 1) (Int.le_refl h)
        (by omega) (by omega)
      refine .inr (.inl ⟨deleted, side, picked, l.trans (if_neg ?_), r.trans ?_⟩) <;>
        unfold Block <;> omega
    · rw [if_neg fun both => side both.2] at picked
      obtain ⟨l, r⟩ := next_late (s := s) (x := x) (low := x - 1) (high := x) (Int.le_refl h)
        (by omega) (by omega)
      refine .inr (.inr ⟨deleted, ?_, picked, r.trans (if_neg ?_), l.trans ?_⟩) <;>
        (try unfold Block) <;> omega
  · rw [if_pos deleted, ite_self] at picked
    exact .inl ⟨deleted, picked, next_late (Int.le_refl h) (by omega) (by omega)⟩

/-- A later deletion lengthens the run at the end that is nearer to her, or else on the light side:
by 2 if that meets a column of the block, and otherwise by 1. -/
theorem Step.later (step : Step h k s x) (late : h < k) :
    let t := next h k s x
    let c := centre s
    (left s + right s ≤ 2 * x ∧ (left s + right s = 2 * x → 0 < lightSide s) ∧
      pick h k s x = right s + 1 ∧ left t = left s ∧
      right t = (if Block h c (right s + 2) then right s + 2 else right s + 1)) ∨
    (2 * x ≤ left s + right s ∧ (left s + right s = 2 * x → lightSide s ≤ 0) ∧
      pick h k s x = left s - 1 ∧ right t = right s ∧
      left t = (if Block h c (left s - 2) then left s - 2 else left s - 1)) := by
  have isReady : ready h k s x = s := if_neg (Int.ne_of_gt late)
  have near := step.invariant.covers late 0 (.inl rfl)
  have move := step.move
  have picked : pick h k s x = if left s + right s < 2 * x ∨
      (left s + right s = 2 * x ∧ 0 < lightSide s) then right s + 1 else left s - 1 := by
    have started : k ≠ 0 := by have := step.h_nonneg; omega
    simp only [pick, isReady, if_neg started, if_neg (Int.lt_asymm late), rightIsLight_true]
    split
    next isOpen =>
      have outside : ¬(left s ≤ x ∧ x ≤ right s) := fun inside => isOpen (.inr inside)
      clear isOpen
      by_cases beyond : right s < x
      · rw [if_pos (.inl (by omega))]
        omega
      · rw [if_neg (by omega)]
        omega
    next deleted =>
      clear deleted
      refine ite_congr (propext (or_congr ?_ (and_congr ?_ Iff.rfl))) (fun _ => rfl) (fun _ => rfl)
      all_goals omega
  have ends := fun low high => @next_late h k x s (Int.le_of_lt late) low high
  rw [isReady] at ends
  split at picked
  · obtain ⟨l, r⟩ := ends (left s) (right s + 1) (by omega) (by omega)
    rw [show right s + 1 + 1 = right s + 2 by omega] at r
    exact .inl ⟨by omega, by omega, picked, l.trans (if_neg (step.invariant.open_ends late).1), r⟩
  · obtain ⟨l, r⟩ := ends (left s - 1) (right s) (by omega) (by omega)
    rw [show left s - 1 - 1 = left s - 2 by omega] at l
    exact .inr ⟨by omega, by omega, picked, r.trans (if_neg (step.invariant.open_ends late).2), l⟩

end

end SneakyAngel.PaperProofs
