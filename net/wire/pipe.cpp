#include <optional>
#include <string>

#include "net/wire/link.hpp"

namespace hanpan::net {
namespace {

/// Whoever reads one end, for as long as that end lives.
using Ear = std::shared_ptr<std::optional<Link::Reader>>;

class PipeEnd final : public Link {
public:
    PipeEnd(Loop& loop, Ear own, const Ear& other) : loop_(loop), own_(std::move(own)), other_(other) {}

    ~PipeEnd() override {
        tell([](const Reader& reader) { reader.on_loss(Loss::closed); });
    }

    void open(Reader reader) override { *own_ = std::move(reader); }

    void send(std::string_view line) override {
        line.remove_suffix(1);
        tell([text = std::string(line)](const Reader& reader) { reader.on_line(text); });
    }

private:
    void tell(std::function<void(const Reader&)> news) {
        loop_.post([other = other_, news = std::move(news)] {
            if (const Ear ear = other.lock(); ear && ear->has_value()) news(**ear);
        });
    }

    Loop& loop_;
    Ear own_;
    Ear::weak_type other_;
};

}  // namespace

std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> make_pipe(Loop& loop) {
    const auto one = std::make_shared<Ear::element_type>();
    const auto other = std::make_shared<Ear::element_type>();
    return {std::make_unique<PipeEnd>(loop, one, other), std::make_unique<PipeEnd>(loop, other, one)};
}

}  // namespace hanpan::net
