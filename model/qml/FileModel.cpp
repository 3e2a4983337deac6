#include "qml/FileModel.h"

#include "cards/Names.h"
#include "counting/Fairness.h"
#include "counting/Figures.h"

#include <QBuffer>
#include <QFileInfo>

namespace handlab {
namespace {
constexpr int mostListed = 1000;
}

FileModel::FileModel(TablesModel& tables, const Settings& settings) : m_tables(tables), m_settings(settings)
{
    connect(&tables, &TablesModel::changed, this, &FileModel::follow);
    connect(&settings, &Settings::changed, this, [this, repeats = settings.allowRepeats]() mutable {
        if (std::exchange(repeats, m_settings.allowRepeats) == m_settings.allowRepeats)
            return;
        m_reading.reset();
        m_readWith.reset();
        follow();
    });
    connect(this, &FileModel::lookChanged, this, &FileModel::show);
}

void FileModel::open(const QString& path)
{
    m_path = path;
    m_pasted.clear();
    m_name = QFileInfo(path).fileName();
    readAs("auto");
}

void FileModel::paste(const QString& text)
{
    m_path.clear();
    m_pasted = text.toUtf8();
    m_name = Text::tr("Pasted text");
    readAs("auto");
}

void FileModel::readAs(const QString& format)
{
    m_format = static_cast<HandFormat>(std::max<qsizetype>(handFormatNames().indexOf(format), 0));
    m_readWith.reset();
    follow();
}

void FileModel::follow()
{
    if (!m_tables.isShown("file"))
        return;
    if (m_name.isEmpty() || std::exchange(m_readWith, m_tables.rules()) == m_tables.rules())
        return show();
    const auto read = [rules = m_readWith, path = m_path, pasted = m_pasted, format = m_format,
                       repeats = m_settings.allowRepeats](Progress* progress) {
        const auto reading = std::make_shared<Reading>();
        QFile disk(path);
        QBuffer buffer;
        buffer.setData(pasted);
        QIODevice& device = path.isEmpty() ? static_cast<QIODevice&>(buffer) : disk;
        if (!device.open(QIODevice::ReadOnly)) {
            reading->problem = Error{Text::tr("cannot be read: %1").arg(device.errorString())};
            return reading;
        }
        // Cancelling ends the input, so that it works among bad lines too.
        const auto size = static_cast<double>(std::max<qint64>(device.size(), 1));
        const ByteSource source = [&](char* bytes, qint64 room) {
            return proceed(progress, static_cast<double>(device.pos()) / size) ? device.read(bytes, room) : 0;
        };
        const RuleSet& ruleSet = rules->ruleSet();
        HandFile file(source, ruleSet, repeats);
        reading->problem = file.open(format);
        reading->ambiguous = reading->problem.has_value();
        std::vector<Count> seen(ruleSet.rowCount());
        Count wrong = 0;
        Count unlabelled = 0;
        if (!reading->problem)
            reading->tally.emplace(*rules, file, [&](const FileTally::Entry& entry) {
                const int row = ruleSet.rowOf(entry.category);
                const bool early = entry.wrong ? ++wrong <= mostListed
                                               : entry.row.label.isEmpty() && ++unlabelled <= mostListed;
                if (++seen[row] <= mostListed || early)
                    reading->listed.push_back({entry.row, row, entry.wrong});
            });
        return reading;
    };
    m_reading.reset();
    m_work.start(read, [this](const std::shared_ptr<Reading>& reading) {
        m_reading = reading;
        m_size = reading->tally ? reading->tally->commonestSize() : 0;
        m_filter = reading->tally && reading->tally->mismatches > 0 ? "wrong" : "all";
        emit lookChanged();
    });
    show();
}

void FileModel::show()
{
    const FileTally* tally = m_reading && m_reading->tally ? &*m_reading->tally : nullptr;
    m_problem = m_reading && m_reading->problem         ? capitalized(m_reading->problem->toString()) + '.'
                : tally != nullptr && tally->hands == 0 ? Text::tr("No hand was found in it.")
                                                        : QString();
    m_ambiguous = m_reading && m_reading->ambiguous;
    m_summary = tally != nullptr ? tally->summary() : QString();
    m_form = tally != nullptr ? Text::tr("Read as %1.").arg(tally->form) : QString();
    m_errors = tally != nullptr ? tally->errors.lines(true) : QStringList();
    m_labelled = tally != nullptr && tally->labelled > 0;
    m_verdict.clear();
    m_sizes.clear();
    showHands();
    if (tally == nullptr || !tally->bySize.contains(m_size)) {
        m_table.clear();
        m_labels.clear();
        return emit changed();
    }
    const RuleSet& ruleSet = m_readWith->ruleSet();
    for (const auto& [size, tables] : tally->bySize)
        m_sizes << QVariantMap{{"value", size}, {"text", sizeText(ruleSet.deck, size)}};
    const FileTally::Tables& both = tally->bySize.at(m_size);
    BarChart bars = barsOf(ruleSet, both.observed,
                           std::max(both.exact.shownRows(), both.observed.shownRows()), &both.exact);
    bars.logarithmic = m_tables.logarithmic;
    for (qsizetype row = 0; row < bars.bars.size(); ++row)
        bars.bars[row].lit = m_filter == QString::number(row);
    m_table.set([&](Reader reader) { return observedGrid(ruleSet, both.observed, both.exact, reader); }, bars,
                m_tables.isCovered());
    m_labels.set([&](Reader) { return tally->labelGrid(ruleSet); }, {}, m_tables.isCovered());
    m_verdict = m_tables.isCovered() ? QString() : Fairness(both.observed, both.exact).describe(ruleSet);
    emit changed();
}

bool FileModel::passesFilter(const Listed& entry) const
{
    if (m_filter == "wrong" || m_filter == "unlabelled")
        return m_filter == "wrong" ? entry.wrong : entry.row.label.isEmpty();
    return m_filter == "all" || m_filter.toInt() == entry.category;
}

void FileModel::showHands()
{
    const auto addFilter = [this](const QString& value, const QString& text) {
        m_filters << QVariantMap{{"value", value}, {"text", text}};
    };
    m_filters.clear();
    addFilter("all", Text::tr("All hands"));
    if (m_labelled) {
        addFilter("wrong", Text::tr("Wrong labels"));
        addFilter("unlabelled", Text::tr("Without a label"));
    }
    m_shown.clear();
    Rows rows;
    if (m_reading) {
        const RuleSet& ruleSet = m_readWith->ruleSet();
        for (int row = 0; row < ruleSet.rowCount(); ++row)
            addFilter(QString::number(row), ruleSet.nameOf(ruleSet.categoryAt(row)));
        for (const Listed& entry : m_reading->listed) {
            if (rows.size() == mostListed || !passesFilter(entry))
                continue;
            m_shown.push_back(entry);
            rows << QVariantMap{{"line", formatCount(entry.row.line)},
                                {"note", printable(entry.row.note)},
                                {"cards", labelOf(entry.row.hand)},
                                {"wrong", entry.wrong},
                                {"category", ruleSet.nameOf(ruleSet.categoryAt(entry.category))},
                                {"label", printable(entry.row.label)}};
        }
    }
    m_noted = std::ranges::any_of(m_shown, [](const Listed& entry) { return !entry.row.note.isEmpty(); });
    m_listNote = rows.size() == mostListed ? Text::tr("the first %1").arg(formatCount(mostListed))
                 : rows.isEmpty()          ? Text::tr("none")
                                           : QString();
    m_hands.set(rows);
    m_marks.set([this](Reader reader) { return marksGrid(reader); }, {}, false);
}

Grid FileModel::marksGrid(Reader reader) const
{
    const bool people = reader == Reader::People;
    Grid grid{{people ? QStringList{Text::tr("Line"), Text::tr("Note"), Text::tr("Hand"),
                                    Text::tr("Category"), Text::tr("Label"), Text::tr("Mark")}
                      : QStringList{"line", "note", "hand", "category", "label", "right"}},
              6};
    const QStringList marks = people ? QStringList{"✗", "✓"} : QStringList{"0", "1"};
    for (const auto& [row, category, wrong] : m_shown)
        grid.rows << QStringList{QString::number(row.line),
                                 row.note,
                                 people ? labelOf(row.hand) : textOf(row.hand),
                                 nameOfRow(m_readWith->ruleSet(), category, reader),
                                 row.label,
                                 row.label.isEmpty() ? QString() : marks[wrong ? 0 : 1]};
    return grid;
}

void FileModel::openHand(int index)
{
    if (index >= 0 && index < std::ssize(m_shown))
        m_tables.openOnBuildPage(m_shown[index].row.hand);
}

} // namespace handlab
