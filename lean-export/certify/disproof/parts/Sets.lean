/-! Sets that differ from a union of half planes at finitely many squares. -/

section
open AngelDevil

/-- It is no structure, so that the tactic can write a proof that uses it into a goal. -/
abbrev Squares := Bool × Bool × List Point × List Point

abbrev Squares.left (s : Squares) := s.1
abbrev Squares.right (s : Squares) := s.2.1
abbrev Squares.added (s : Squares) := s.2.2.1
abbrev Squares.removed (s : Squares) := s.2.2.2

def Squares.has (s : Squares) (v : Point) : Bool :=
  v ∈ s.added ∨ (v ∉ s.removed ∧ (v.1 < 0 ∧ s.left ∨ 0 ≤ v.1 ∧ s.right))

def Squares.within (s t : Squares) : Bool :=
  (s.left → t.left) ∧ (s.right → t.right) ∧ ∀ v ∈ s.added ++ t.removed, s.has v → t.has v

def asSet (s : Squares) : Set Point := {v | s.has v}

theorem mem_asSet (s : Squares) (v : Point) : v ∈ asSet s ↔ s.has v = true := Iff.rfl

theorem asSet_subset {s t : Squares} (h : s.within t) : asSet s ⊆ asSet t := by
  simp only [Squares.within, decide_eq_true_eq] at h
  intro v
  have := h.2.2 v
  simp only [mem_asSet, Squares.has, decide_eq_true_eq] at *
  grind

theorem asSet_eq {s t : Squares} (h : s.within t ∧ t.within s) : asSet s = asSet t :=
  Set.ext fun _ => ⟨(asSet_subset h.1 ·), (asSet_subset h.2 ·)⟩

theorem not_subset {B C : Set Point} (v : Point) (h : v ∈ B ∧ v ∉ C) : ¬ B ⊆ C :=
  fun all => h.2 (all h.1)

theorem not_equal {B C : Set Point} (v : Point) (h : ¬ (v ∈ B ↔ v ∈ C)) : ¬ B = C :=
  fun same => h (same ▸ Iff.rfl)

theorem ite_asSet (c : Prop) [Decidable c] (s t : Squares) :
    (if c then asSet s else asSet t) = asSet (if c then s else t) := (apply_ite asSet c s t).symm

theorem adjacent_iff (u v : Point) :
    SquareAdjacent u v ↔ (v.1 - u.1).natAbs + (v.2 - u.2).natAbs = 1 := by
  obtain ⟨x, y⟩ := v
  simp [SquareAdjacent, sideNeighbor] <;> omega

def sets := And.intro mem_asSet (And.intro ite_asSet adjacent_iff)

end
