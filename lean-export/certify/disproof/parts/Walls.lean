/-! The wall game's names, in terms of `walk`. -/

section
open AngelDevil

theorem nextWall_eq (s : Squares) (w : Wall) : nextWall (asSet s) w = next s.has w :=
  (steps_by_test _ _ w (mem_asSet s)).1

theorem previousWall_eq (s : Squares) (w : Wall) : previousWall (asSet s) w = previous s.has w :=
  (steps_by_test _ _ w (mem_asSet s)).2

theorem boundary_iff (B : Set Point) (w : Wall) :
    IsBoundaryWall B w ↔ w.1 ∈ B ∧ sideNeighbor w.1 w.2 ∉ B := Iff.rfl

def obstacles (burns : List (Option Point)) : Squares := ⟨true, false, burns.filterMap id, []⟩

theorem wallObstacles_eq (burns : List (Option Point)) :
    wallObstacles burns = asSet (obstacles burns) := Set.ext fun ⟨x, y⟩ => by
  simp only [wallObstacles_law, obstacles, mem_asSet, Squares.has, List.mem_filterMap, id_eq,
    exists_eq_right, decide_eq_true_eq] <;> grind

theorem wallHistory_eq (burns : List (Option Point)) :
    wallHistory burns = walk (burns.getD · none) (2 * burns.length) := by
  rw [← wallHistory_script]
  congr 1
  apply List.ext_getElem <;> simp +contextual only [List.getD_eq_getElem?_getD,
    List.length_map, List.length_range, List.getElem_map, List.getElem_range, getElem?_pos,
    Option.getD_some, imp_self, implies_true]

def walls := And.intro nextWall_eq <| And.intro previousWall_eq <| And.intro boundary_iff <|
  And.intro wallObstacles_eq <| And.intro wallHistory_eq wallAngel_law

end
