
/-! The imported definitions obey the rules above. -/

open Classical

theorem wallOutside_law (w : Wall) : AngelDevil.wallOutside w = outside w := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;> by_definition AngelDevil.wallOutside

theorem nextWall_law (B : Set Square) (w : Wall) :
    AngelDevil.nextWall B w = next (· ∈ B) w := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;> by_definition AngelDevil.nextWall

theorem previousWall_law (B : Set Square) (w : Wall) :
    AngelDevil.previousWall B w = previous (· ∈ B) w := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;> by_definition AngelDevil.previousWall

theorem initialWall_law : AngelDevil.initialWall = start := by
  by_definition AngelDevil.initialWall

theorem wallObstacles_law (burned : List (Option Square)) (x y : Int) :
    (x, y) ∈ AngelDevil.wallObstacles burned ↔ x < 0 ∨ some (x, y) ∈ burned := by
  by_definition AngelDevil.wallObstacles

section
open AngelDevil (nextWall wallObstacles wallHistory wallAngel traceObstacles wallTrace play)

theorem play_law (A : List Square → List (Option Square) → Square)
    (D : List Square → Option Square) (n : Nat) :
    ((play A D 0).visited = [(0, 0)] ∧ (play A D 0).burned = []) ∧
    (play A D (n + 1)).burned = (play A D n).burned ++ [D (play A D n).visited] ∧
    (play A D (n + 1)).visited = (play A D n).visited ++
      [A (play A D n).visited ((play A D n).burned ++ [D (play A D n).visited])] := by
  by_definition play

theorem wallHistory_law (older : List (Option Square)) (z : Option Square) :
    wallHistory [] = start ∧ wallHistory (older ++ [z]) =
      nextWall (wallObstacles (older ++ [z]))
        (nextWall (wallObstacles (older ++ [z])) (wallHistory older)) := by
  constructor <;> by_definition wallHistory

theorem wallAngel_law (visited : List Square) (burned : List (Option Square)) :
    wallAngel visited burned = AngelDevil.wallOutside (wallHistory burned) := by
  by_definition wallAngel

theorem traceObstacles_law (D : List Square → Option Square) (i : Nat) (v : Square) :
    v ∈ traceObstacles D i ↔ v ∈ wallObstacles (play wallAngel D (i / 2 + 1)).burned := by
  by_definition traceObstacles

theorem wallTrace_law (D : List Square → Option Square) (i : Nat) :
    wallTrace D 0 = start ∧ wallTrace D (i + 1) = nextWall (traceObstacles D i) (wallTrace D i) := by
  constructor <;> by_definition wallTrace

end
