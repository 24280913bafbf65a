
/-! The laws of the names that no trace needs. -/

section
open AngelDevil (Jump InBox Journey current play step Survives Escapes Nice)

theorem origin_law : AngelDevil.origin = (0, 0) := by
  by_definition AngelDevil.origin

theorem Jump_law (p : Nat) (a b x y : Int) : Jump p (a, b) (x, y) ↔ near p a x ∧ near p b y := by
  by_definition Jump

theorem InBox_law (p : Nat) (x y : Int) : InBox p (x, y) ↔ near p 0 x ∧ near p 0 y := by
  by_definition InBox

theorem Journey_law (p : Nat) (h : List Square) : Journey p h ↔
    h[0]? = some (0, 0) ∧ ∀ i u v, h[i]? = some u → h[i + 1]? = some v → Jump p u v := by
  by_definition Journey

theorem initial_law : AngelDevil.initial.visited = [(0, 0)] ∧ AngelDevil.initial.burned = [] := by
  by_definition AngelDevil.initial

theorem current_law (burned : List (Option Square)) (older : List Square) (v : Square) :
    current { visited := [], burned } = (0, 0) ∧ current { visited := older ++ [v], burned } = v := by
  by_definition current

theorem step_law (A : List Square → List (Option Square) → Square) (D : List Square → Option Square)
    (s : AngelDevil.State) : (step A D s).burned = s.burned ++ [D s.visited] ∧
    (step A D s).visited = s.visited ++ [A s.visited (s.burned ++ [D s.visited])] := by
  by_definition step

theorem Survives_law (p : Nat) (A : List Square → List (Option Square) → Square)
    (D : List Square → Option Square) : Survives p A D ↔ ∀ n,
      Jump p (current (play A D n)) (current (play A D (n + 1))) ∧
      some (current (play A D (n + 1))) ∉ (play A D (n + 1)).burned := by
  by_definition Survives

theorem Escapes_law (A : List Square → List (Option Square) → Square)
    (D : List Square → Option Square) : Escapes A D ↔ ∀ p, ∃ n, ¬ InBox p (current (play A D n)) := by
  by_definition Escapes

theorem Nice_law (p : Nat) (D : List Square → Option Square) : Nice p D ↔
    ∀ h z, Journey p h → D h = some z → z ≠ (0, 0) ∧ ∀ v ∈ h.dropLast, ¬ Jump p v z := by
  by_definition Nice

end

theorem sideNeighbor_law (v : Square) (d : Side) : AngelDevil.sideNeighbor v d = neighbor v d := by
  obtain ⟨x, y⟩ := v
  obtain ⟨_ | _, _ | _⟩ := d <;> by_definition AngelDevil.sideNeighbor

theorem oppositeSide_law (d : Side) : AngelDevil.oppositeSide d = opposite d := by
  obtain ⟨_ | _, _ | _⟩ := d <;> by_definition AngelDevil.oppositeSide

theorem SquareAdjacent_law (a b x y : Int) :
    AngelDevil.SquareAdjacent (a, b) (x, y) ↔ ∃ d, neighbor (a, b) d = (x, y) := by
  by_definition AngelDevil.SquareAdjacent

theorem tangentSide_law (d : Side) : AngelDevil.tangentSide d = tangent d := by
  obtain ⟨_ | _, _ | _⟩ := d <;> by_definition AngelDevil.tangentSide

theorem IsBoundaryWall_law (B : Set Square) (w : Wall) :
    AngelDevil.IsBoundaryWall B w ↔ w.1 ∈ B ∧ outside w ∉ B := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;> by_definition AngelDevil.IsBoundaryWall
