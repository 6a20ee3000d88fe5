#pragma once

namespace hanpan {

/// `std::visit(Overloaded{[](const Rolled&) {}, [](const Paid&) {}}, event)`
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace hanpan
