import Paper.Link6

/-!
# Theorem 4, link 7: the box fills

The box has (20n + 1)² squares, and by link 6 no turn is wasted, whatever the Angel does.
-/

namespace SneakyAngel.PaperProofs

/-- The first (20n + 1)² deletions of Σ_n are the whole box. -/
theorem box_deleted {n : Nat} (reentry : Reentry) (p : Nat → Square) {v : Square}
    (across : v.1.natAbs ≤ 10 * n) (up : v.2.natAbs ≤ 10 * n) :
    ∃ j < (20 * n + 1) * (20 * n + 1), bigSigma reentry n p j = some v := by
  have size : (freeOrder n).length = (20 * n + 1) * (20 * n + 1) := by
    rw [freeOrder, List.length_map, List.length_range']
  exact size ▸ order_deleted (fun _ _ => wish_in_box) (mem_freeOrder across up)

end SneakyAngel.PaperProofs
