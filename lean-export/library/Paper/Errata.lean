import Paper.Route

/-!
# Five steps of the paper's proofs that are false as written

None of them affects a result. Each is refuted by running σ_n against a short list of columns.
-/

namespace SneakyAngel.PaperProofs

/-- Twice the midpoint of the first k deletions. -/
def twiceCentre (n : Nat) (x : Nat → Int) (k : Nat) : Int := rowMin n x k + rowMax n x k

def signum (a : Int) : Int := if a < 0 then -1 else if a = 0 then 0 else 1

/-- Lemma 7: if she is seen at the centre, the centre still moves. σ_3 deletes 0 and then -2. -/
theorem lemma7_sign_fails :
    ¬∀ (n k : Nat) (x : Nat → Int), Columns x → 1 ≤ k → k + 1 ≤ (n + 1) / 2 →
      signum (twiceCentre n x (k + 1) - twiceCentre n x k) =
        -signum (twiceCentre n x k - 2 * x k) := fun claim =>
  absurd (claim 3 1 _ (route_columns [0, 0]) (by decide) (by decide)) (by decide +kernel)

/-- Lemma 7: in the same play, her distance from the centre rises from 0 to 1. -/
theorem lemma7_distance_fails :
    ¬∀ (n k : Nat) (x : Nat → Int), Columns x → 1 ≤ k → k + 1 ≤ (n + 1) / 2 →
      ((twiceCentre n x (k + 1) - 2 * x k).natAbs : Int) =
        (twiceCentre n x k - 2 * x k).natAbs -
          (twiceCentre n x (k + 1) - twiceCentre n x k).natAbs := fun claim =>
  absurd (claim 3 1 _ (route_columns [0, 0]) (by decide) (by decide)) (by decide +kernel)

/-- Lemma 8: σ_8 deletes 0, -2, 2, -4, with centre -1, and she steps to 1. -/
theorem lemma8_centres_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 2 ≤ n / 2 / 2 →
      (twiceCentre n x ((n + 1) / 2) - 2 * x ((n + 1) / 2)).natAbs ≤ 2 := fun claim =>
  absurd (claim 8 _ (route_columns [0, 0, 0, 0, 1]) (by decide)) (by decide +kernel)

/-- Lemma 8: σ_8 goes on with 1, 3, 4. Beyond the block its deletions are adjacent. -/
theorem lemma8_span_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 2 ≤ n / 2 / 2 →
      let a := sigma n x ((n + 1) / 2)
      let b := sigma n x ((n + 1) / 2 + 1)
      let c := sigma n x ((n + 1) / 2 + 2)
      max a (max b c) - min a (min b c) = 4 := fun claim =>
  absurd (claim 8 _ (route_columns [0, 0, 0, 0, 0, 1, 2]) (by decide)) (by decide +kernel)

/-- Lemma 10: σ_4 deletes 0, -2, 1, 2. It last saw her at 2, and she lands on 3. -/
theorem lemma10_radius_fails :
    ¬∀ (n : Nat) (x : Nat → Int), Columns x → 4 ≤ n → Deleted n x n (x (n - 1)) →
      Deleted n x n (x n) := fun claim =>
  absurd (claim 4 _ (route_columns [0, 0, 1, 2, 3]) (by decide) (by decide +kernel))
    (by decide +kernel)

end SneakyAngel.PaperProofs
