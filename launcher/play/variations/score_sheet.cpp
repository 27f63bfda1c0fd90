#include "play/variations/score_sheet.hpp"

#include <utility>

#include "match/match.hpp"

namespace parlor::play {
namespace {

class SheetMaker {
 public:
  using Node = Variations::Node;

  SheetMaker(const Variations& variations, std::span<const Note> comments)
      : variations_(variations), tree_(variations.tree), comments_(comments) {}

  std::vector<SheetBlock> make() {
    put_notes(Node::root, 0);
    put_rest(Node::root, 0, 0);
    return std::move(blocks_);
  }

 private:
  void put(SheetEntry entry, int level) {
    if (std::exchange(broken_, false)) blocks_.push_back({level});
    blocks_.back().entries.push_back(std::move(entry));
  }

  void put_notes(Node node, int level) {
    for (; level == 0 && !comments_.empty() && comments_.front().ply <= tree_.depth(node);
         comments_ = comments_.subspan(1)) {
      put({.note = comments_.front()}, level);
    }
    for (const Note& note : variations_.gloss(node).after) put({.note = note}, level);
  }

  /// `number` is that of the move before. Gives this one's.
  int put_move(Node node, int number, int level) {
    plies_.resize(tree_.depth(node) - 1);
    plies_.push_back(tree_.ply(node));
    const bool begins = match::begins_move(plies_, plies_.size() - 1);
    number += begins ? 1 : 0;
    for (const std::string& said : variations_.gloss(node).before)
      put({.note{.text = said}}, level);
    const bool interrupted = broken_ || !blocks_.back().entries.back().node;
    put({node, begins || interrupted ? number : 0, !begins}, level);
    put_notes(node, level);
    return number;
  }

  void put_rest(Node node, int number, int level) {
    while (!tree_.children(node).empty()) {
      const auto choices = tree_.children(node);
      node = choices.front();
      const int before = std::exchange(number, put_move(node, number, level));
      for (const Node other : choices.subspan(1)) {
        broken_ = true;
        put_rest(other, put_move(other, before, level + 1), level + 1);
        broken_ = true;
      }
      plies_.resize(tree_.depth(node));
      plies_.back() = tree_.ply(node);
    }
  }

  const Variations& variations_;
  const match::GameTree& tree_;
  std::span<const Note> comments_;
  std::vector<plugin::Ply> plies_;  ///< Up to the move that was put last.
  std::vector<SheetBlock> blocks_;
  bool broken_ = true;  ///< The next entry begins a block.
};

}  // namespace

std::vector<SheetBlock> score_sheet(const Variations& variations, std::span<const Note> comments) {
  return SheetMaker(variations, comments).make();
}

}  // namespace parlor::play
