/-! The wall game against any Devil, and on any set, that the kernel can compute with. -/

section
open AngelDevil

def angel : AngelStrategy := fun _ burns => outside (walk (burns.getD · none) (2 * burns.length))

theorem wallAngel_eq : wallAngel = angel := by
  funext visited burns
  simp only [wallAngel_law, wallHistory_eq, wallOutside_law, angel]

theorem traceObstacles_any (D : DevilStrategy) (i : Nat) :
    traceObstacles D i = asSet (obstacles (play angel D (i / 2 + 1)).burned) := by
  simp only [traceObstacles, wallAngel_eq, wallObstacles_eq]

def trace (D : DevilStrategy) : Nat → Wall
  | 0 => start
  | i + 1 => next (obstacles (play angel D (i / 2 + 1)).burned).has (trace D i)

theorem wallTrace_any (D : DevilStrategy) : wallTrace D = trace D := by
  funext i
  induction i with
  | zero => exact (wallTrace_law _ 0).1
  | succ i ih => rw [(wallTrace_law _ i).2, ih, traceObstacles_any, nextWall_eq, trace]

scoped instance (s : Squares) (v : Point) : Decidable (v ∈ asSet s) :=
  decidable_of_iff' _ (mem_asSet s v)

theorem nextWall_any (B : Set Point) [∀ v, Decidable (v ∈ B)] : nextWall B = next (· ∈ B) :=
  funext fun w => (steps_by_test _ _ w fun _ => decide_eq_true_iff.symm).1

theorem previousWall_any (B : Set Point) [∀ v, Decidable (v ∈ B)] :
    previousWall B = previous (· ∈ B) :=
  funext fun w => (steps_by_test _ _ w fun _ => decide_eq_true_iff.symm).2

def anyDevil := And.intro wallAngel_eq <| And.intro traceObstacles_any <|
  And.intro wallTrace_any <| And.intro nextWall_any previousWall_any

end
