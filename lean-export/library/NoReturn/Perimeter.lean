import NoReturn.Steps

/-!
# Half of the perimeter

Glue squares one at a time to the left half of the board. Each brings a west and a south side, and
the edge along which it is glued hides a west or a south side: its own, or its neighbour's. So `n`
squares leave at most `n` such sides exposed. This is half of the bound on the perimeter of a
connected set of squares, and the only half that we need.
-/

namespace NoReturn
open AngelDevil

/-- The shape that is made of the left half of the board and the squares `s`. -/
def InShape (s : List Point) (v : Point) : Prop := v.1 < 0 ∨ v ∈ s

theorem inShape_cons {s : List Point} {u v : Point} : InShape (u :: s) v ↔ v = u ∨ InShape s v := by
  rw [InShape, InShape, List.mem_cons, or_left_comm]

/-- Each square, newest first, is new to the shape and shares a side with it. -/
def Glued : List Point → Prop
  | [] => True
  | v :: s => Glued s ∧ ¬InShape s v ∧ ∃ u d, InShape s u ∧ sideNeighbor u d = v

theorem Glued.nil : Glued [] := trivial

theorem Glued.cons {s : List Point} {u : Point} (d : SquareSide) (glued : Glued s)
    (old : InShape s u) (new : ¬InShape s (sideNeighbor u d)) : Glued (sideNeighbor u d :: s) :=
  ⟨glued, new, u, d, old, rfl⟩

theorem Glued.nodup {s : List Point} (glued : Glued s) : s.Nodup := by
  induction s with
  | nil => exact List.nodup_nil
  | cons v s earlier => exact List.nodup_cons.2 ⟨fun old => glued.2.1 (.inr old), earlier glued.1⟩

/-- The wall is the west or the south side of its square. -/
def southOrWest (w : Wall) : Bool := w.2.2

/-- The wall is a west or a south side on the outline of the shape. -/
def Exposed (s : List Point) (w : Wall) : Prop :=
  southOrWest w ∧ InShape s w.1 ∧ ¬InShape s (wallOutside w)

/-- The left half alone shows only east sides. -/
theorem not_exposed_nil (w : Wall) : ¬Exposed [] w := by
  obtain ⟨⟨x, y⟩, _ | _, _ | _⟩ := w <;>
    simp [Exposed, southOrWest, InShape, Proof.outside_eq, Proof.neighbor_eq]
  omega

/-- A new square exposes no sides but its own. -/
theorem Exposed.of_cons {s : List Point} {v : Point} {w : Wall} (exposed : Exposed (v :: s) w) :
    w = (v, false, true) ∨ w = (v, true, true) ∨ Exposed s w := by
  obtain ⟨square, vertical, negative⟩ := w
  obtain ⟨rfl, inside, outside⟩ := exposed
  obtain rfl | old := inShape_cons.1 inside
  · cases vertical
    · exact .inl rfl
    · exact .inr (.inl rfl)
  · exact .inr (.inr ⟨rfl, old, fun full => outside (inShape_cons.2 (.inr full))⟩)

/-- `n` glued squares have at most `n` exposed west and south sides. -/
theorem Glued.few_exposed {s : List Point} (glued : Glued s) :
    ∃ sides : List Wall, sides.length = s.length ∧ ∀ w, Exposed s w → w ∈ sides := by
  induction s with
  | nil => exact ⟨[], rfl, fun w exposed => (not_exposed_nil w exposed).elim⟩
  | cons _ s earlier =>
    obtain ⟨glued, new, u, d, old, rfl⟩ := glued
    obtain ⟨sides, count, all⟩ := earlier glued
    generalize eq : sideNeighbor u d = v
    let more : List Wall := (v, false, true) :: (v, true, true) :: sides
    obtain ⟨hidden, listed, covered⟩ : ∃ w ∈ more, InShape (v :: s) (wallOutside w) := by
      have back : InShape (v :: s) (sideNeighbor v (oppositeSide d)) := by
        rw [← eq, neighbor_back]; exact inShape_cons.2 (.inr old)
      obtain ⟨vertical, _ | _⟩ := d
      · exact ⟨(v, vertical, true), by cases vertical <;> simp [more], back⟩
      · have before : (u, vertical, true) ∈ sides := all _ ⟨rfl, old, new⟩
        exact ⟨_, .tail _ (.tail _ before), inShape_cons.2 (.inl eq)⟩
    refine ⟨more.erase hidden, ?_, fun w exposed => ?_⟩
    · exact (List.length_erase_of_mem listed).trans (congrArg (· + 1) count)
    · rw [List.mem_erase_of_ne fun same : w = hidden => exposed.2.2 (same ▸ covered),
        List.mem_cons, List.mem_cons]
      exact exposed.of_cons.imp_right (.imp_right (all w))

end NoReturn
