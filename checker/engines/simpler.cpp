// The values that are one step simpler than a given one.
#include "checker/engines/shrink.hpp"
#include "checker/language/big.hpp"

namespace advocate::engines {

bool offerSimpler(const Value& value, const Type& type, const Offer& offer) {
  if (isCharacter(type)) {
    // The letters are the simplest, since they read best.
    for (Int letter = 'a'; letter <= 'z'; ++letter) {
      if (letter == value.number) return false;
      if (offer(numberValue(letter))) return true;
    }
  }
  if (isScalar(type)) {
    const language::Big number = bigOf(value);
    for (language::Big cut = number; cut != 0; cut /= 2) {
      if (offer(language::bigValue(number - cut))) return true;
    }
    return false;
  }
  if (type.kind == Kind::set) {
    return std::ranges::any_of(value.squares->exceptions, [&](Point v) {
      Squares fewer = *value.squares;
      fewer.exceptions.erase(v);
      return offer(valueOf(std::move(fewer)));
    });
  }
  for (std::size_t turn = 0; turn < value.parts.size(); ++turn) {
    // A finset loses its greatest elements first, so that what is left lies near 0.
    const std::size_t i = type.kind == Kind::finset ? value.parts.size() - 1 - turn : turn;
    const bool isEntry = type.kind == Kind::function && i > 0;
    if (isEntry || type.kind == Kind::option || type.kind == Kind::list ||
        type.kind == Kind::finset) {
      Value shorter = value;
      shorter.parts.erase(shorter.parts.begin() + static_cast<std::ptrdiff_t>(i));
      if (offer(shorter)) return true;
    }
    const Type& its =
        type.kind == Kind::function ? type.parts[1] : typeOfField(type, value.number, i);
    if (type.kind == Kind::data && its == type && offer(value.parts[i])) return true;
    const auto inPlace = [&](const Value& part) {
      Value whole = value;
      (isEntry ? whole.parts[i].parts[1] : whole.parts[i]) = part;
      if (type.kind != Kind::finset) return offer(whole);
      const std::set<Value> elements(whole.parts.begin(), whole.parts.end());
      return offer({0, {elements.begin(), elements.end()}});
    };
    if (offerSimpler(isEntry ? value.parts[i].parts[1] : value.parts[i], its, inPlace)) return true;
  }
  return false;
}

}  // namespace advocate::engines
