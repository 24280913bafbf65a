
/-! So against a Devil who follows a script, they compute `walk`. -/

section
open AngelDevil (nextWall wallObstacles wallHistory wallAngel traceObstacles wallTrace play)

open Classical in
/-- Unlike the laws, this does not depend on which `Decidable` instance a set has. -/
theorem steps_by_test (B : Set Square) (occupied : Square → Bool) (w : Wall)
    (same : ∀ v, v ∈ B ↔ occupied v = true) :
    nextWall B w = next occupied w ∧ AngelDevil.previousWall B w = previous occupied w := by
  rw [nextWall_law, previousWall_law]
  constructor <;> congr 1 <;> funext v <;> rw [Bool.eq_iff_iff, decide_eq_true_iff, same]

theorem walk_step (burn : Nat → Option Square) (i : Nat) (B : Set Square)
    (same : ∀ v, v ∈ B ↔ v ∈ wallObstacles ((List.range (i / 2 + 1)).map burn)) :
    nextWall B (walk burn i) = walk burn (i + 1) := by
  refine (steps_by_test B _ _ fun ⟨x, y⟩ => ?_).1
  simp only [same, wallObstacles_law, List.mem_map, List.mem_range, Occupied, burnsBefore_eq,
    burnsPerRound, stepsPerRound, Nat.one_mul, Bool.decide_or, Bool.or_eq_true, decide_eq_true_eq]

theorem wallHistory_script (burn : Nat → Option Square) (n : Nat) :
    wallHistory ((List.range n).map burn) = walk burn (2 * n) := by
  induction n with
  | zero => exact (wallHistory_law [] none).1
  | succ n ih =>
    have grows : (List.range (n + 1)).map burn = (List.range n).map burn ++ [burn n] := by
      simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil]
    rw [grows, (wallHistory_law _ _).2, ih, ← grows, walk_step, walk_step]
    · rfl
    · simp only [show (2 * n + 1) / 2 = n by omega, implies_true]
    · simp only [Nat.zero_lt_succ, Nat.mul_div_right, implies_true]

def visitedUpTo (burn : Nat → Option Square) (n : Nat) : List Square :=
  (List.range (n + 1)).map fun r => outside (walk burn (2 * r))

variable {burn : Nat → Option Square} {D : List Square → Option Square}

theorem length_visitedUpTo (n : Nat) : (visitedUpTo burn n).length - 1 = n := by
  rw [visitedUpTo, List.length_map, List.length_range, Nat.add_one_sub_one]

theorem play_follows (follows : ∀ n, D (visitedUpTo burn n) = burn n) (n : Nat) :
    (play wallAngel D n).burned = (List.range n).map burn ∧
    (play wallAngel D n).visited = visitedUpTo burn n := by
  induction n with
  | zero => exact (play_law _ _ 0).1.symm
  | succ n ih =>
    have history := wallHistory_script burn (n + 1)
    simp only [List.range_succ, List.map_append, List.map_cons, List.map_nil] at history
    simp only [play_law _ _ n, ih, follows]
    simp only [visitedUpTo, List.range_succ, List.map_append, List.map_cons, List.map_nil,
      wallAngel_law, history, wallOutside_law, and_self]

theorem wallTrace_follows (follows : ∀ n, D (visitedUpTo burn n) = burn n) (i : Nat) :
    wallTrace D i = walk burn i := by
  induction i with
  | zero => exact (wallTrace_law _ 0).1
  | succ i ih =>
    rw [(wallTrace_law _ i).2, ih, walk_step]
    simp only [traceObstacles_law, play_follows follows, implies_true]

end
