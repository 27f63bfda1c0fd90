#include "base/plural_rule.hpp"

#include <algorithm>
#include <array>

#include <parlor/text.hpp>

namespace parlor::base {

enum class PluralRule::Operation : std::uint8_t {
  count,
  constant,
  negation,
  choice,
  either,
  both,
  equal,
  unequal,
  at_most,
  at_least,
  less,
  more,
  sum,
  difference,
  product,
  quotient,
  remainder,
};

/// C's expressions over the one variable n, by precedence climbing.
class PluralRule::Reader {
 public:
  Reader(std::string_view text, std::vector<Term>& terms) : rest_(text), terms_(terms) {}

  bool read_whole() {
    expression();
    return sound_ && trim(rest_).empty();
  }

 private:
  struct Operator {
    std::string_view sign;
    int precedence;
    Operation operation;
  };

  /// A sign comes before any that it begins with.
  static constexpr std::array<Operator, 13> operators = {{{"||", 1, Operation::either},
                                                          {"&&", 2, Operation::both},
                                                          {"==", 3, Operation::equal},
                                                          {"!=", 3, Operation::unequal},
                                                          {"<=", 4, Operation::at_most},
                                                          {">=", 4, Operation::at_least},
                                                          {"<", 4, Operation::less},
                                                          {">", 4, Operation::more},
                                                          {"+", 5, Operation::sum},
                                                          {"-", 5, Operation::difference},
                                                          {"*", 6, Operation::product},
                                                          {"/", 6, Operation::quotient},
                                                          {"%", 6, Operation::remainder}}};

  bool take(std::string_view sign) {
    rest_ = trim(rest_);
    if (!sound_ || !rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  void expect(std::string_view sign) { sound_ = take(sign); }

  std::size_t add(const Term& term) {
    terms_.push_back(term);
    return terms_.size() - 1;
  }

  std::size_t expression() {
    const std::size_t condition = chain(1);
    if (!take("?")) return condition;
    const std::size_t chosen = expression();
    expect(":");
    return add({Operation::choice, 0, condition, chosen, expression()});
  }

  std::size_t chain(int least_precedence) {
    std::size_t left = operand();
    while (true) {
      const auto* const next = std::ranges::find_if(operators, [&](const Operator& candidate) {
        return candidate.precedence >= least_precedence && take(candidate.sign);
      });
      if (next == operators.end()) return left;
      left = add({next->operation, 0, left, chain(next->precedence + 1)});
    }
  }

  std::size_t operand() {
    if (take("n")) return add({Operation::count});
    if (take("!")) return add({Operation::negation, 0, operand()});
    if (take("(")) {
      const std::size_t inner = expression();
      expect(")");
      return inner;
    }
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    const auto constant = number<std::uint64_t>(digits);
    sound_ = sound_ && constant;
    rest_.remove_prefix(digits.size());
    return add({Operation::constant, constant.value_or(0)});
  }

  std::string_view rest_;
  std::vector<Term>& terms_;
  bool sound_ = true;
};

std::optional<PluralRule> PluralRule::read(std::string_view header) {
  // Cornish, the longest, takes under 400 bytes. The limit bounds the reader's recursion.
  constexpr std::size_t longest_line = 1000;
  constexpr std::size_t most_forms = 16;
  const auto start = header.find("Plural-Forms:");
  std::string_view line = "nplurals=2; plural=n != 1";
  if (start != std::string_view::npos)
    line = header.substr(start, header.find('\n', start) - start);
  const auto value_of = [&](std::string_view name) {
    const auto at = line.find(name);
    if (at == std::string_view::npos) return std::string_view();
    return trim(line.substr(at + name.size(), line.find(';', at) - at - name.size()));
  };
  PluralRule rule;
  rule.forms_ = number<std::size_t>(value_of("nplurals=")).value_or(0);
  if (line.size() > longest_line || rule.forms_ == 0 || rule.forms_ > most_forms) return {};
  if (!Reader(value_of("plural="), rule.terms_).read_whole()) return {};
  return rule;
}

std::size_t PluralRule::form_for(std::uint64_t count) const {
  std::vector<std::uint64_t> values(terms_.size());
  const auto value_of = [&](const Term& term) -> std::uint64_t {
    const std::uint64_t left = values[term.left];
    const std::uint64_t right = values[term.right];
    switch (term.operation) {
      case Operation::count: return count;
      case Operation::constant: return term.constant;
      case Operation::negation: return left == 0;
      case Operation::choice: return left != 0 ? right : values[term.otherwise];
      case Operation::either: return left != 0 || right != 0;
      case Operation::both: return left != 0 && right != 0;
      case Operation::equal: return left == right;
      case Operation::unequal: return left != right;
      case Operation::at_most: return left <= right;
      case Operation::at_least: return left >= right;
      case Operation::less: return left < right;
      case Operation::more: return left > right;
      case Operation::sum: return left + right;
      case Operation::difference: return left - right;
      case Operation::product: return left * right;
      case Operation::quotient: return right != 0 ? left / right : 0;
      case Operation::remainder: return right != 0 ? left % right : 0;
    }
    return 0;
  };
  for (std::size_t at = 0; at < terms_.size(); ++at) values[at] = value_of(terms_[at]);
  return values.back() < forms_ ? values.back() : 0;
}

}  // namespace parlor::base
