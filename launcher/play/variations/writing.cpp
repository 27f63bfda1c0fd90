#include "play/variations/writing.hpp"

#include <algorithm>

#include <parlor/records/writer.hpp>

namespace parlor::play {
namespace {

enum class Comments : std::uint8_t { as_notes, in_variations };

class NoteWriter {
 public:
  using Node = Variations::Node;

  NoteWriter(const Variations& variations, Comments comments)
      : variations_(variations), tree_(variations.tree), comments_(comments) {}

  std::vector<Note> beside(Node end) {
    const std::vector<Node> path = tree_.path(end);
    if (!tree_.children(Node::root).empty()) {
      opener_ = tree_.ply(tree_.children(Node::root).front()).seat;
    }
    notes_ = variations_.gloss(Node::root).after;
    if (path.empty()) {
      for (const Node child : tree_.children(end)) add(end, line_from(child));
    }
    for (const Node node : path) add_beside(node, node == end);
    return std::move(notes_);
  }

 private:
  void add(Node node, std::string text, Note::Kind kind = Note::Kind::variation) {
    notes_.push_back({static_cast<std::uint32_t>(tree_.depth(node)), kind, std::move(text)});
  }

  void add_beside(Node node, bool last) {
    Gloss again = variations_.gloss(node);
    std::erase_if(again.after, [&](const Note& note) {
      const bool stays = note.kind == Note::Kind::variation || comments_ == Comments::as_notes;
      if (stays) add(node, note.text, note.kind);
      return stays;
    });
    for (const Node other : tree_.children(tree_.parent(node))) {
      if (other != node) add(node, line_from(other));
    }
    const bool goes_on = last && !tree_.children(node).empty();
    if (!goes_on && again.empty()) return;
    std::vector<std::string> parts;
    put_move(node, again, true, parts);
    if (goes_on) put_rest(node, !again.after.empty(), parts);
    add(node, join(parts));
  }

  std::string line_from(Node node) const {
    std::vector<std::string> parts;
    put_move(node, variations_.gloss(node), true, parts);
    put_rest(node, !variations_.gloss(node).after.empty(), parts);
    return join(parts);
  }

  void put_rest(Node node, bool interrupted, std::vector<std::string>& parts) const {
    while (!tree_.children(node).empty()) {
      const auto choices = tree_.children(node);
      node = choices.front();
      put_move(node, variations_.gloss(node), interrupted, parts);
      for (const Node other : choices.subspan(1)) parts.push_back('(' + line_from(other) + ')');
      interrupted = choices.size() > 1 || !variations_.gloss(node).after.empty();
    }
  }

  /// Numbered as the SDK's writer numbers a game.
  void put_move(Node node, const Gloss& gloss, bool interrupted,
                std::vector<std::string>& parts) const {
    for (const std::string& said : gloss.before) {
      parts.push_back(records::detail::note_text({.text = said}));
    }
    const std::size_t counted = tree_.depth(node) - 1 + index(opener_);
    const bool opens = counted % 2 == 0;
    if (opens || interrupted)
      parts.push_back(std::to_string(counted / 2 + 1) + (opens ? "." : "..."));
    parts.push_back(records::escape(tree_.ply(node).move, "(){}[%.") + gloss.marks);
    for (const Note& note : gloss.after) parts.push_back(records::detail::note_text(note));
  }

  const Variations& variations_;
  const match::GameTree& tree_;
  Comments comments_;
  Seat opener_ = Seat::first;
  std::vector<Note> notes_;
};

}  // namespace

std::vector<Note> notes_beside(const Variations& variations, Variations::Node end) {
  return NoteWriter(variations, Comments::as_notes).beside(end);
}

std::vector<Note> variations_beside(const Variations& variations, Variations::Node end) {
  return NoteWriter(variations, Comments::in_variations).beside(end);
}

}  // namespace parlor::play
