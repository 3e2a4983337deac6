#include "qml/tables/ClassDataModel.h"

#include "reports/CountsFile.h"

#include <QBuffer>
#include <QFile>

namespace handlab {
namespace {

/// Longer texts are taken for hands, which are read in the background.
constexpr qint64 largestCounts = 1 << 16;

enum class HandsFound : std::uint8_t { None, Some, All };

HandsFound tryAsHands(const QByteArray& bytes, const RuleSet& ruleSet)
{
    constexpr int rowsTried = 20;
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    HandFile file(bytesOf(buffer), ruleSet, {.allowRepeats = true});
    if (file.open())
        return file.alternatives().isEmpty() ? HandsFound::None : HandsFound::Some;
    int good = 0;
    int tried = 0;
    for (std::optional<Result<HandRow>> row; tried < rowsTried && (row = file.next()); ++tried)
        good += *row ? 1 : 0;
    return good == 0 ? HandsFound::None : good == tried ? HandsFound::All : HandsFound::Some;
}

bool isOf(const Tally& tally, const QString& value, const QString& across, const TablesState& state)
{
    return tally.value == value && tally.across == across && tally.countedBy == state.countedBy();
}

} // namespace

ClassDataModel::ClassDataModel(TablesModel& tables, FileModel& file) : m_tables(tables), m_file(file)
{
    connect(&tables, &TablesModel::restarted, this, [this] {
        m_message.clear();
        m_refused = false;
        m_settle = nullptr;
    });
    connect(&tables, &TablesModel::changed, this, &ClassDataModel::changed);
    connect(&file, &FileModel::changed, this, &ClassDataModel::changed);
}

Result<Distribution> ClassDataModel::sample() const
{
    if (hasFile())
        return m_file.sample();
    const Subject& subject = m_tables.subject();
    ValueReader reader(subject.rules->ruleSet());
    std::map<Values, Count> counts;
    for (const Tally& tally : m_tables.state().tallies) {
        if (tally.countedBy != m_tables.state().countedBy())
            continue;
        Values values{};
        for (std::size_t which = 0; which < subject.request.quantities.size(); ++which) {
            const Quantity& quantity = subject.request.quantities[which];
            const QString& name = which == 0 ? tally.value : tally.across;
            const auto value = reader.read(quantity, name);
            if (!value)
                return Error{Text::tr("“%1” is not a value of `%2`").arg(printable(name), quantity.text())};
            values[which] = *value;
        }
        if (tally.count > 0)
            counts[values] += std::min(tally.count, CountsFile::mostHands);
    }
    Distribution result;
    for (const auto& [values, count] : counts) {
        result.cells.push_back({values, count});
        result.all = result.total += count;
    }
    return result;
}

void ClassDataModel::open(const QString& path)
{
    QFile file(path);
    const auto asHands = [this, path] { m_file.open(path); };
    if (!file.open(QIODevice::ReadOnly) || file.isSequential() || file.size() > largestCounts)
        return asHands();
    take(file.readAll(), asHands);
}

void ClassDataModel::paste(const QString& text)
{
    const auto asHands = [this, text] { m_file.paste(text); };
    text.size() > largestCounts ? asHands() : take(text.toUtf8(), asHands);
}

void ClassDataModel::take(const QByteArray& bytes, const std::function<void()>& asHands)
{
    const Subject subject = m_tables.subject();
    tell({}, false);
    if (!m_tables.isShown() || !subject.fault().isEmpty())
        return asHands();
    const RuleSet& ruleSet = subject.rules->ruleSet();
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    LineReader lines(bytesOf(buffer));
    const auto counts = CountsFile::read(lines, ruleSet, subject.request);
    const HandsFound hands = tryAsHands(bytes, ruleSet);
    if (!counts && hands != HandsFound::None)
        return asHands();

    const auto asCounts = [this, subject, counts] {
        const auto table = counts
                               ? Tabulation::make(subject.rules->ruleSet(), subject.request, counts->sample)
                               : counts.error();
        if (!table)
            return tell(Text::tr("Not taken as counts: %1.").arg(table.error().toString()), true);
        const auto keyOf = [](const Axis& axis, Value value) {
            return axis.size() == 0 ? QString()
                                    : std::ranges::find(axis.entries, value, &Axis::Entry::value)->key;
        };
        TablesState next = m_tables.state();
        next.tallies.removeIf([&next](const Tally& tally) { return tally.countedBy == next.countedBy(); });
        for (const auto& [values, count] : table->table.cells)
            next.tallies << Tally{keyOf(table->of, values[0]), keyOf(table->across, values[1]), count,
                                  next.countedBy()};
        m_file.close();
        m_tables.change(next);
        tell(counts->notes.isEmpty() ? QString() : capitalized(counts->notes.join("; ")) + '.', false);
    };
    m_couldBeCounts = hands == HandsFound::All;
    if (m_couldBeCounts)
        tell(Text::tr("Each line could be a hand, or a value and its count."), true);
    else
        asCounts();
    if (m_refused)
        m_settle = [asCounts, asHands](bool isCounts) { isCounts ? asCounts() : asHands(); };
    emit changed();
}

void ClassDataModel::settle(bool asCounts)
{
    const std::function<void(bool)> read = m_settle;
    tell({}, false);
    if (read)
        read(asCounts);
}

Fault ClassDataModel::type(const QString& value, const QString& across, const QString& text)
{
    const auto count = CountsFile::parseCount(text.trimmed());
    if (count)
        setCount(value, across, *count, TablesModel::TypingTally);
    tell(count ? QString() : count.error().message + '.', !count);
    return faultOf(count);
}

void ClassDataModel::add(const QString& value, const QString& across, int hands)
{
    Count count = hands;
    for (const Tally& tally : m_tables.state().tallies)
        count +=
            isOf(tally, value, across, m_tables.state()) ? std::min(tally.count, CountsFile::mostHands) : 0;
    setCount(value, across, count, TablesModel::OwnStep);
}

void ClassDataModel::setCount(const QString& value, const QString& across, Count count, int run)
{
    TablesState next = m_tables.state();
    next.tallies.removeIf([&](const Tally& tally) { return isOf(tally, value, across, next); });
    if (count > 0)
        next.tallies << Tally{value, across, count, next.countedBy()};
    m_tables.change(next, run);
}

void ClassDataModel::clear()
{
    TablesState next = m_tables.state();
    next.tallies.removeIf([&next](const Tally& tally) { return tally.countedBy == next.countedBy(); });
    m_tables.change(next);
    tell({}, false);
}

void ClassDataModel::tell(const QString& message, bool refused)
{
    m_message = message;
    m_refused = refused;
    m_settle = nullptr;
    if (!message.isEmpty() && hasFile())
        m_tables.say(message);
    emit changed();
}

} // namespace handlab
