/-! Computable twins of the wall walk. -/

section
open AngelDevil

def turn (s : Squares) (w : Wall) (along : SquareSide) : Wall :=
  bif s.has (sideNeighbor w.1 along) then
    bif s.has (sideNeighbor (sideNeighbor w.1 along) w.2) then
      (sideNeighbor (sideNeighbor w.1 along) w.2, oppositeSide along)
    else (sideNeighbor w.1 along, w.2)
  else (w.1, along)

theorem nextWall_eq (s : Squares) (w : Wall) : nextWall (asSet s) w = turn s w (tangentSide w.2) := by
  simp only [nextWall, turn, mem_asSet]; grind

theorem previousWall_eq (s : Squares) (w : Wall) :
    previousWall (asSet s) w = turn s w (oppositeSide (tangentSide w.2)) := by
  have twice : oppositeSide (oppositeSide (tangentSide w.2)) = tangentSide w.2 := by
    obtain ⟨_, _ | _, _ | _⟩ := w <;> rfl
  simp only [previousWall, turn, mem_asSet]; grind

theorem boundary_iff (B : Set Point) (w : Wall) :
    IsBoundaryWall B w ↔ w.1 ∈ B ∧ sideNeighbor w.1 w.2 ∉ B := Iff.rfl

def obstacles (burns : List (Option Point)) : Squares := ⟨true, false, burns.filterMap id, []⟩

theorem wallObstacles_eq (burns : List (Option Point)) :
    wallObstacles burns = asSet (obstacles burns) := Set.ext fun v => by
  first
    | change v.1 < 0 ∨ some v ∈ burns ↔ _
    | change some v ∈ burns ∨ v.1 < 0 ↔ _
  simp only [obstacles, mem_asSet, Squares.has, List.mem_filterMap, id_eq, exists_eq_right,
    List.not_mem_nil, not_false_eq_true, and_true, Bool.false_eq_true, and_false, or_false,
    true_and, Bool.decide_or, Bool.or_eq_true, decide_eq_true_eq] <;> grind

/-- The first `n` burns of a Devil who follows the script, and then passes. -/
def burnsUpTo (script : List (Option Point)) (n : Nat) : List (Option Point) :=
  (List.range n).map (script.getD · none)

theorem burnsUpTo_succ (script : List (Option Point)) (n : Nat) :
    burnsUpTo script (n + 1) = burnsUpTo script n ++ [script.getD n none] := by
  simp only [burnsUpTo, List.getD_eq_getElem?_getD, List.range_succ, List.map_append,
    List.map_cons, List.map_nil]

def walk (script : List (Option Point)) : Nat → Wall
  | 0 => initialWall
  | i + 1 =>
    turn (obstacles (burnsUpTo script (i / 2 + 1))) (walk script i) (tangentSide (walk script i).2)

theorem wallHistory_burnsUpTo (script : List (Option Point)) (n : Nat) :
    wallHistory (burnsUpTo script n) = walk script (2 * n) := by
  induction n with
  | zero => rw [wallHistory]; simp [burnsUpTo, walk]
  | succ n ih =>
    have unfolded (older : List (Option Point)) (z : Option Point) : wallHistory (older ++ [z]) =
        nextWall (wallObstacles (older ++ [z]))
          (nextWall (wallObstacles (older ++ [z])) (wallHistory older)) := by
      rw [wallHistory]; simp
    rw [burnsUpTo_succ, unfolded, ih, ← burnsUpTo_succ, wallObstacles_eq, nextWall_eq, nextWall_eq,
      show 2 * (n + 1) = 2 * n + 1 + 1 from rfl, walk, walk,
      show (2 * n + 1) / 2 = n by omega, show 2 * n / 2 = n by omega]

theorem wallHistory_eq (burns : List (Option Point)) :
    wallHistory burns = walk burns (2 * burns.length) := by
  rw [← wallHistory_burnsUpTo]
  congr 1
  apply List.ext_getElem <;> simp +contextual only [burnsUpTo, List.getD_eq_getElem?_getD,
    List.length_map, List.length_range, List.getElem_map, List.getElem_range, getElem?_pos,
    Option.getD_some, imp_self, implies_true]

theorem wallAngel_eq (visited : List Point) (burns : List (Option Point)) :
    wallAngel visited burns = wallOutside (wallHistory burns) := rfl

def walls := And.intro nextWall_eq <| And.intro previousWall_eq <| And.intro boundary_iff <|
  And.intro wallObstacles_eq <| And.intro wallHistory_eq wallAngel_eq

end
