import Definitions.Def_AngelDevil_WallWalk

open AngelDevil

def isHome (w : Wall) : Prop := wallOutside w = origin ∧ w.2.1 = false ∧ w.2.2 ≠ true

/-- No-return, in other words. -/
theorem reworded : ¬ ∃ (devil : DevilStrategy) (t : Nat), isHome (wallTrace devil (t + 1)) ∧ Nice 2 devil := by
  sorry

/-- It compares each wall with the earlier ones, so no single wall rules a walk out. -/
theorem never_repeats (D : DevilStrategy) (nice : Nice 2 D) (i j : Nat) (h : i < j) :
    wallTrace D i ≠ wallTrace D j := by sorry

def entryHeight (w : Wall) : Int :=
  if w.2 = (true, false) ∨ w.2 = (false, true) then w.1.2 + 1 else w.1.2

theorem above_the_axis (D : DevilStrategy) (nice : Nice 2 D) :
    ∀ i > 0, 0 < entryHeight (wallTrace D i) := by sorry

theorem slow_to_the_east (D : DevilStrategy) (nice : Nice 2 D) (r : Nat) :
    (current (play wallAngel D r)).1 ≤ r := by sorry

theorem survives (D : DevilStrategy) (nice : Nice 2 D) : Survives 2 wallAngel D := by sorry

noncomputable def around (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | n + 1 => nextWall B (around B w n)

theorem stays_on (B : Set Point) (w : Wall) (h : IsBoundaryWall B w) (n : Nat) :
    IsBoundaryWall B (around B w n) := by sorry
