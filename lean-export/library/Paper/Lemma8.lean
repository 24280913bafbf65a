import Paper.Lemma7

/-!
# Lemma 8

Stage two builds a solid run of deleted columns around the Angel. Each deletion lengthens the run's
shorter side, by 2 while it fills the gaps of the block. So its radius grows by 1 a round, although
she moves, until it is ⌊(h - 1)/2⌋, where h = ⌈n/2⌉. `Grown.extend_right` is the inductive step.
-/

namespace SneakyAngel.PaperProofs

/-- Stage two begins with her within 2 of the centre: Lemma 7, and one more move. -/
theorem lemma8_centres_sharp (n : Nat) (x : Nat → Int) (hx : Columns x) (hn : 1 ≤ n) :
    (rowMin n x ((n + 1) / 2) + rowMax n x ((n + 1) / 2) - 2 * x ((n + 1) / 2)).natAbs ≤ 4 := by
  have started : 1 ≤ (n + 1) / 2 := by omega
  have near := lemma7_hidden n ((n + 1) / 2) 1 x hx started (Nat.le_refl _)
  rwa [Nat.sub_add_cancel started] at near

/-- After deletion `h + k + 1` the deleted radius is at least min(k, ⌊(h - 1)/2⌋). -/
theorem lemma8_sharp (n k : Nat) (x : Nat → Int) (hx : Columns x) (hn : 1 ≤ n) (b : Int)
    (near : (b - x ((n + 1) / 2 + k)).natAbs ≤ min k (((n + 1) / 2 - 1) / 2)) :
    Deleted n x ((n + 1) / 2 + k + 1) b := by
  have stage := half_eq n
  obtain ⟨young, narrow⟩ := Nat.le_min.mp near
  clear near
  have covers := (invariant_summary hx n ((n + 1) / 2 + k + 1)).covers (by omega)
    (b - x ((n + 1) / 2 + k)).natAbs (.inr (by omega))
  rw [seen_summary hx, Nat.add_sub_cancel] at covers
  exact (deleted_iff hx ..).mpr (.inr (by omega))

/-- The paper's radius, `k - 2`, is smaller. -/
theorem lemma8 (n k : Nat) (x : Nat → Int) (hx : Columns x) (h1 : 2 ≤ k) (h2 : k ≤ n / 2 / 2)
    (b : Int) (near : (b - x ((n + 1) / 2 + k)).natAbs ≤ k - 2) :
    Deleted n x ((n + 1) / 2 + k + 1) b :=
  lemma8_sharp n k x hx (by omega) b (Nat.le_trans near (by omega))

end SneakyAngel.PaperProofs
