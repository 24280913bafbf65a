// Every walk of the wall game: a Boolean for each wall at each step, tied by the cases of
// `nextWall`. Walls that cannot matter to a goal are left out, so a walk that meets one simply
// ends.
#pragma once

#include "checker/games/wall/reach.hpp"
#include "smt/encoding.hpp"
#include "smt/wall/devil_encoding.hpp"

namespace advocate::smt {

class WallEncoding : public Encoding {
 public:
  /// Only the walks of `part` are encoded. The parts share out the walls of one early step.
  WallEncoding(Session& session, const Query& query, const wall::Reach& reach, Shard part);

  Translated atom(Translator& translator, const Cell& cell) override;
  Formula goal(Translator& translator, const Goal& goal) override;
  void close(Translator& translator) override;
  bool tighten() override { return devil_.tighten(); }
  Value player(Translator& translator, const z3::model& model, const Goal& goal) override;

 private:
  using Layer = std::map<Wall, Formula>;

  void addLayer(const std::function<bool(Wall)>& wanted);
  Formula occupied(Int round, Point square);
  Formula burned(Translator& translator, const Cell& cell);

  Session& s_;
  const Query& query_;
  Shard part_;
  Int partingStep_;
  std::vector<Int> stepsNeeded_;
  bool sparesOutsides_;
  DevilEncoding devil_;
  std::vector<Layer> layers_;
};

std::optional<Assignment> findWalk(const Query& query);

}  // namespace advocate::smt
