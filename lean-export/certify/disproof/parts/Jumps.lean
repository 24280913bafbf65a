/-! Jumps and journeys, in a form that the kernel can decide. -/

section
open AngelDevil

theorem jump_iff (p : Nat) (u v : Point) :
    Jump p u v ↔ (v.1 - u.1).natAbs ≤ p ∧ (v.2 - u.2).natAbs ≤ p := by
  unfold Jump; omega

theorem inBox_iff (p : Nat) (v : Point) : InBox p v ↔ v.1.natAbs ≤ p ∧ v.2.natAbs ≤ p := by
  simp only [InBox, Jump, origin] <;> omega

theorem journey_iff (p : Nat) (h : List Point) : Journey p h ↔ h[0]? = some (0, 0) ∧
    ∀ i < h.length - 1, Jump p (h.getD i (0, 0)) (h.getD (i + 1) (0, 0)) := by
  simp only [Journey, List.head?_eq_getElem?, origin, List.getD_eq_getElem?_getD]
  refine and_congr_right fun _ => ⟨fun all i _ => ?_, fun all i => ?_⟩
  · have := all i; grind
  · have := all i; grind

def jumps := And.intro jump_iff (And.intro inBox_iff journey_iff)

end
