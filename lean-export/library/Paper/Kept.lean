import Paper.Step

/-!
Every deletion keeps the invariant. The one delicate part is that the radius of the run grows by 1
with each early deletion of stage two, although beyond the block the run itself grows by only 1.
To see it, stretch the row by a factor of 2 beyond the block: there the run always grows by 2.
-/

namespace SneakyAngel.PaperProofs

/-- The ends of the run on the stretched row, where the block has `h` columns around `c`. -/
def stretchLeft (h c l : Int) : Int := l - max 0 (c - h + 1 - l)
def stretchRight (h c r : Int) : Int := r + max 0 (r - (c + h - 1))

/-- `Growing` after `j` deletions of stage two, for a stretched run from `low` to `high`, with the
Angel last seen at `y`. -/
structure Grown (j c y side low high : Int) : Prop where
  size : high - low = 2 * j ∧ low % 2 = 0
  central : c - 2 * j - 2 ≤ low ∧ high ≤ c + 2 * j + 2
  near : c - j - 1 ≤ y ∧ y ≤ c + j + 1
  far_right : y = c + j + 1 → 0 < side ∧ c + 2 * j < high
  far_left : y = c - j - 1 → side ≤ 0 ∧ low < c - 2 * j

section
variable {h k j m c l r x y side : Int} {s past : Summary}

theorem growing_iff (late : h ≤ k) :
    Growing h k s ↔ Grown (k - h) (centre s) (seen s) (lightSide s)
      (stretchLeft h (centre s) (left s)) (stretchRight h (centre s) (right s)) := by
  simp only [Growing, block_late late, rightIsLight_true, rightIsLight_false]
  exact ⟨fun ⟨a, b, c, d, e, f, g, h⟩ => ⟨⟨a, b⟩, ⟨c, d⟩, ⟨e, f⟩, g, h⟩,
    fun ⟨⟨a, b⟩, ⟨c, d⟩, ⟨e, f⟩, g, h⟩ => ⟨a, b, c, d, e, f, g, h⟩⟩

theorem stretchLeft_cases (h c l : Int) : (c - h < l ∧ stretchLeft h c l = l) ∨
    (l ≤ c - h ∧ stretchLeft h c l = 2 * l - (c - h + 1)) := by
  unfold stretchLeft
  omega

theorem stretchRight_cases (h c r : Int) : (r < c + h ∧ stretchRight h c r = r) ∨
    (c + h ≤ r ∧ stretchRight h c r = 2 * r - (c + h - 1)) := by
  unfold stretchRight
  omega

theorem stretchLeft_inside (inside : c - h < l) : stretchLeft h c l = l :=
  ((stretchLeft_cases h c l).resolve_right fun out => Int.not_le.mpr inside out.1).2

theorem stretchRight_inside (inside : r < c + h) : stretchRight h c r = r :=
  ((stretchRight_cases h c r).resolve_right fun out => Int.not_le.mpr inside out.1).2

/-- The mirror image of a growing run is one too. -/
theorem Grown.mirror (grown : Grown j c y side (stretchLeft h c l) (stretchRight h c r))
    {d z other a b : Int} (image : d = -c ∧ z = -y ∧ other = 1 - side ∧ a = -r ∧ b = -l) :
    Grown j d z other (stretchLeft h d a) (stretchRight h d b) := by
  have low : stretchLeft h d a = -stretchRight h c r := by
    unfold stretchLeft stretchRight
    omega
  have high : stretchRight h d b = -stretchLeft h c l := by
    unfold stretchLeft stretchRight
    omega
  obtain ⟨size, central, near, far_right, far_left⟩ := grown
  refine ⟨by omega, by omega, by omega, fun far => ?_, fun far => ?_⟩
  · have := far_left (by omega)
    omega
  · have := far_right (by omega)
    omega

/-- A deletion at the right end of a growing run leaves it growing, with a radius greater by 1. -/
theorem Grown.extend_right (grown : Grown j c y side (stretchLeft h c l) (stretchRight h c r))
    (young : 1 ≤ j ∧ 2 * j < h) (even : (c - h) % 2 = 1)
    (covers : l ≤ y - (j - 1) ∧ y + (j - 1) ≤ r) (move : y - 1 ≤ x ∧ x ≤ y + 1)
    (nearer : l + r ≤ 2 * x) (tied : l + r = 2 * x → 0 < side) {longer : Int}
    (grows : longer = if Block h c (r + 2) then r + 2 else r + 1) :
    Grown (j + 1) c x side (stretchLeft h c l) (stretchRight h c longer) ∧
      l ≤ x - j ∧ x + j ≤ longer := by
  obtain ⟨⟨size, parity⟩, central, near, far_right, far_left⟩ := grown
  have low := stretchLeft_cases h c l
  have high := stretchRight_cases h c r
  have gain : (r + 2 < c + h ∧ longer = r + 2) ∨ (c + h - 1 ≤ r ∧ longer = r + 1) := by
    clear far_right far_left tied low
    unfold Block at grows
    split at grows <;> omega
  clear grows
  have gains_two : stretchRight h c longer = stretchRight h c r + 2 := by
    clear far_right far_left tied low size parity even
    have := stretchRight_cases h c longer
    omega
  have outside : stretchLeft h c l ≤ l ∧ r ≤ stretchRight h c r := by
    unfold stretchLeft stretchRight
    constructor
    · exact Int.sub_le_self _ (Int.le_max_left ..)
    · exact Int.le_add_of_nonneg_right (Int.le_max_left ..)
  refine ⟨⟨⟨by omega, parity⟩, by omega, by omega, fun far => ?_, fun far => ?_⟩, ?_⟩
  · have := far_right (by omega)
    omega
  · have := far_left (by omega)
    have := tied (by omega)
    omega
  · clear far_left tied gains_two outside even parity
    constructor
    · clear far_right gain
      omega
    · clear low
      omega

/-- The same at the left end, by symmetry. -/
theorem Grown.extend_left (grown : Grown j c y side (stretchLeft h c l) (stretchRight h c r))
    (young : 1 ≤ j ∧ 2 * j < h) (even : (c - h) % 2 = 1)
    (covers : l ≤ y - (j - 1) ∧ y + (j - 1) ≤ r) (move : y - 1 ≤ x ∧ x ≤ y + 1)
    (nearer : 2 * x ≤ l + r) (tied : l + r = 2 * x → side ≤ 0) {longer : Int}
    (grows : longer = if Block h c (l - 2) then l - 2 else l - 1) :
    Grown (j + 1) c x side (stretchLeft h c longer) (stretchRight h c r) ∧
      longer ≤ x - j ∧ x + j ≤ r := by
  have same : Block h (-c) (-l + 2) ↔ Block h c (l - 2) := by
    clear grows
    unfold Block
    omega
  have mirrored : -longer = if Block h (-c) (-l + 2) then -l + 2 else -l + 1 := by
    simp only [same, grows]
    clear grows same
    split <;> omega
  clear grows same
  obtain ⟨image, radius⟩ := (grown.mirror ⟨rfl, rfl, rfl, rfl, rfl⟩).extend_right (x := -x) young
    (by omega) (by omega) (by omega) (by omega) (by omega) mirrored
  clear mirrored
  exact ⟨image.mirror (by omega), by omega⟩

/-! ## The invariant -/

theorem invariant_start (h_nonneg : 0 ≤ h) : Invariant h 0 start :=
  ⟨by simp only [BlockIsEven, Int.min_eq_left h_nonneg, if_true]; rfl,
    fun _ => ⟨by decide, rfl, rfl, rfl⟩, fun _ => by omega, fun _ => by omega⟩

theorem Step.kept_early (step : Step h k s x) (early : k < h) :
    Invariant h (k + 1) (next h k s x) := by
  have even := step.invariant.even_early (Int.le_of_lt early)
  have centred := step.invariant.centred (Int.le_of_lt early)
  have ⟨_, count, _, move, origin⟩ := step
  have moved := pick_early (s := s) (x := x) early
  refine ⟨?_, fun _ => ⟨?_, next_early early⟩, fun _ => by omega, fun _ => by omega⟩
  · rw [blockIsEven_iff, Int.min_eq_left early]
    unfold EvenEnds at even ⊢
    omega
  · rw [seen_next]
    clear even
    omega

/-- What has to be shown of the summary that a deletion of stage two leaves. -/
theorem Step.kept_of (step : Step h k s x) (late : h ≤ k) {t : Summary} (isNext : t = next h k s x)
    (covers : ∀ r, r = 0 ∨ (0 < r ∧ r ≤ k - h ∧ 2 * r < h) → left t ≤ x - r ∧ x + r ≤ right t)
    (open_ends : ¬Block h (centre s) (left t - 1) ∧ ¬Block h (centre s) (right t + 1))
    (grown : 2 * (k - h + 1) < h → Grown (k - h + 1) (centre s) x (lightSide t)
      (stretchLeft h (centre s) (left t)) (stretchRight h (centre s) (right t))) :
    Invariant h (k + 1) t := by
  have still : h ≤ k + 1 := Int.le_add_one late
  have stays : centre t = centre s := isNext ▸ centre_next_late late
  have sees : seen t = x := isNext ▸ seen_next
  refine ⟨?_, fun _ => by omega, fun _ => ?_, fun young => ?_⟩
  · rw [blockIsEven_iff, Int.min_eq_right still, stays]
    exact step.invariant.even_late late
  · simp only [StageTwo, inBlock_late still, stays, sees]
    exact and_assoc.mp ⟨covers _ (by clear open_ends; omega), open_ends⟩
  · rw [growing_iff still, stays, sees, show k + 1 - h = k - h + 1 by omega]
    exact grown (by omega)

/-- If the run is to grow, its first deletion makes it span 2 on the stretched row, around her
column or from there towards the light side. -/
theorem Step.first_stretched (step : Step h h s x) (large : 2 < h) : ∃ low,
    stretchLeft h (centre s) (left (next h h s x)) = low ∧
    stretchRight h (centre s) (right (next h h s x)) = low + 2 ∧ low % 2 = 0 ∧
    (low = x - 1 ∨ (low = x ∧ centre s < x) ∨ (low = x - 2 ∧ x ≤ centre s)) := by
  have even := ((step.invariant.even_late (Int.le_refl h)).resolve_left (by omega)).2
  have centred := step.invariant.centred (Int.le_refl h)
  have move := step.move
  rcases step.first with ⟨isOpen, -, l, r⟩ | ⟨⟨_, _, parity⟩, side, -, l, r⟩ |
    ⟨⟨_, _, parity⟩, side, -, r, l⟩ <;> rw [l, r] <;> clear l r
  · have odd : x % 2 = 1 := Decidable.of_not_not fun _ => isOpen ⟨by omega, by omega, by omega⟩
    clear isOpen
    rw [if_pos ⟨by omega, by omega, by omega⟩, if_pos ⟨by omega, by omega, by omega⟩]
    exact ⟨x - 1, stretchLeft_inside (by omega), (stretchRight_inside (by omega)).trans (by omega),
      by omega, .inl rfl⟩
  · refine ⟨x, stretchLeft_inside (by omega), ?_, parity, .inr (.inl ⟨rfl, side⟩)⟩
    split
    · exact stretchRight_inside ‹_›
    · unfold stretchRight
      omega
  · refine ⟨x - 2, ?_, (stretchRight_inside (by omega)).trans (by omega), by omega,
      .inr (.inr ⟨rfl, side⟩)⟩
    split
    · exact stretchLeft_inside ‹_›
    · unfold stretchLeft
      omega

theorem Step.kept_first (step : Step h h s x) : Invariant h (h + 1) (next h h s x) := by
  refine step.kept_of (Int.le_refl h) rfl (fun r small => ?_) ?_ fun young => ?_
  · obtain rfl : r = 0 := by omega
    have ⟨low, high⟩ := next_late (s := s) (x := x) (Int.le_refl h) rfl rfl
    rw [low, high, (ready_first ..).1, (ready_first ..).2]
    clear small low high
    constructor <;> split <;> omega
  · have apart {b : Int} (even : Block h (centre s) b) {a : Int} (next : a = b - 1 ∨ a = b + 1) :
        ¬Block h (centre s) a := fun ⟨_, _, _⟩ => by have := even.2.2; omega
    rcases step.first with ⟨-, -, l, r⟩ | ⟨shut, -, -, l, r⟩ | ⟨shut, -, -, r, l⟩ <;>
      rw [l, r] <;> clear l r
    · constructor <;> split <;> first | assumption | exact apart ‹_› (by omega)
    · refine ⟨apart shut (.inl rfl), fun ⟨_, _, _⟩ => ?_⟩
      have := shut.2.2
      omega
    · refine ⟨fun ⟨_, _, _⟩ => ?_, apart shut (.inr rfl)⟩
      have := shut.2.2
      omega
  · have centred := step.invariant.centred (Int.le_refl h)
    have move := step.move
    obtain ⟨low, isLow, isHigh, lowEven, place⟩ := step.first_stretched (by omega)
    rw [isLow, isHigh, lightSide_next_first]
    refine ⟨by omega, by omega, by omega, fun _ => ?_, fun _ => ?_⟩
    · rw [if_pos (by omega)]
      omega
    · rw [if_neg (by omega)]
      omega

theorem Step.kept_later (step : Step h k s x) (late : h < k) :
    Invariant h (k + 1) (next h k s x) := by
  have holds := step.invariant
  have move := step.move
  have grows (young : 2 * (k - h) < h) :
      Grown (k - h + 1) (centre s) x (lightSide s) (stretchLeft h (centre s) (left (next h k s x)))
        (stretchRight h (centre s) (right (next h k s x))) ∧
      left (next h k s x) ≤ x - (k - h) ∧ x + (k - h) ≤ right (next h k s x) := by
    have grown := (growing_iff (Int.le_of_lt late)).mp (holds.2.2.2 ⟨late, by omega⟩)
    have covers := holds.covers late (k - h - 1) (by omega)
    have young : 1 ≤ k - h ∧ 2 * (k - h) < h := by omega
    have even := ((holds.even_late (Int.le_of_lt late)).resolve_left (by omega)).2
    rcases step.later late with ⟨nearer, tied, -, same, grows⟩ | ⟨nearer, tied, -, same, grows⟩
    · exact same ▸ grown.extend_right young even covers move nearer tied grows
    · exact same ▸ grown.extend_left young even covers move nearer tied grows
  refine step.kept_of (Int.le_of_lt late) rfl (fun r small => ?_) ?_ fun young => ?_
  · by_cases new : r = k - h
    · exact new ▸ (grows (by omega)).2
    · clear grows
      have covers := holds.covers late r (by omega)
      rcases step.later late with ⟨nearer, -, -, same, grows⟩ | ⟨nearer, -, -, same, grows⟩ <;>
        split at grows <;> clear small <;> omega
  · clear grows
    have ⟨leftOpen, rightOpen⟩ := holds.open_ends late
    rcases step.later late with ⟨-, -, -, same, grows⟩ | ⟨-, -, -, same, grows⟩ <;> rw [same, grows]
    · refine ⟨leftOpen, ?_⟩
      clear grows leftOpen rightOpen
      split <;> unfold Block at * <;> omega
    · refine ⟨?_, rightOpen⟩
      clear grows leftOpen rightOpen
      split <;> unfold Block at * <;> omega
  · rw [lightSide_next_late late]
    exact (grows (by omega)).1

/-- Every deletion keeps the invariant. -/
theorem Step.kept (step : Step h k s x) : Invariant h (k + 1) (next h k s x) := by
  rcases Int.lt_trichotomy k h with early | rfl | late
  · exact step.kept_early early
  · exact step.kept_first
  · exact step.kept_later late

/-! ## The block and the run only grow -/

theorem later_refl : Later h k s k s :=
  ⟨Int.le_refl _, Int.le_refl _, fun _ => ⟨Int.le_refl _, Int.le_refl _, rfl⟩⟩

theorem Later.trans {t : Summary} (first : Later h j past k s) (second : Later h k s m t)
    (le : j ≤ k) : Later h j past m t := by
  refine ⟨Int.le_trans second.1 first.1, Int.le_trans first.2.1 second.2.1, fun late => ?_⟩
  have ⟨a, b, c⟩ := first.2.2 late
  have ⟨d, e, f⟩ := second.2.2 (Int.lt_of_lt_of_le late le)
  exact ⟨Int.le_trans d a, Int.le_trans b e, f.trans c⟩

theorem Step.later_next (step : Step h k s x) : Later h k s (k + 1) (next h k s x) := by
  rcases Int.lt_or_le k h with early | late
  · have even := step.invariant.even_early (Int.le_of_lt early)
    have moved := pick_early (s := s) (x := x) early
    have origin := step.origin
    simp only [Later, block_early (Int.le_of_lt early), block_early (Int.add_one_le_of_lt early)]
    unfold EvenEnds at even
    exact and_assoc.mp ⟨by omega, fun late => (Int.lt_asymm early late).elim⟩
  · simp only [Later, block_late late, block_late (Int.le_add_one late), centre_next_late late]
    refine ⟨Int.le_refl _, Int.le_refl _, fun late => and_assoc.mp ⟨?_, light_next_late late⟩⟩
    rcases step.later late with ⟨-, -, -, same, grows⟩ | ⟨-, -, -, same, grows⟩ <;>
      split at grows <;> omega

end

end SneakyAngel.PaperProofs
