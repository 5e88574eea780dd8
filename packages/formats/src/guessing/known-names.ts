/** What a column's name says that it holds. */
export type Role =
  | 'front'
  | 'back'
  | 'hint'
  | 'backHint'
  | 'reading'
  | 'gender'
  /** Either side: a language, or a subject such as `Country`. */
  | 'side'
  | 'section'
  /** About the card, and worth reading: an example, a note, a plural. */
  | 'aside'
  | 'bookkeeping';

/** Each line is one meaning, in many languages. */
export const KNOWN_NAMES: Record<Role, string[]> = {
  front: [
    'front|frontside|side 1|side a|side1|recto|vorderseite|anverso|fronte|frente|voorkant|przód|表|正面|앞면',
    'question|q|qn|ques|mcq|prompt|problem|aufgabe|questão|câu|kysymys|întrebare|ερώτηση|问|問|題目|题干|שאלה|คำถาม|प्रश्न|frage|fragen|pregunta|domanda|pergunta|vraag|pytanie|fråga|spørsmål|spørgsmål|otázka|kérdés|soru|câu hỏi|pertanyaan|вопрос|питання|問題|问题|質問|题目|질문|문제|سؤال',
    'word|term|mot|terme|wort|wörter|begriff|palabra|término|parola|termine|palavra|termo|woord|begrip|słowo|słówko|pojęcie|ord|sana|slovo|szó|szavak|kelime|kelimeler|parole|woorden|słówka|kata|từ|слово|слова|термин|λέξη|単語|语句|語句|用語|言葉|ことば|单词|單字|單詞|词语|生词|단어|كلمة|מילה|คำศัพท์|शब्द',
    'vocabulary|vocab|vocabulaire|vokabel|vokabeln|vocabulario|từ vựng|keyword|headword|lemma|entry|concept|concepto|conceito|concetto|konzept|語彙|词汇|詞彙|어휘',
    'expression|phrase|idiom|ausdruck|expresión|frase|фраза|表現',

    'key',
    'acronym|abbreviation|sigla|abkürzung',
    'spelling',
  ],
  back: [
    'back|backside|side 2|side b|side2|verso|rückseite|reverso|retro|achterkant|tył|裏|背面|뒷면',
    'answer|a|ans|missing word|true or false|true false|t f|vrai ou faux|richtig oder falsch|verdadero o falso|right answer|answer key|correction|corrigé|solución|soluzione|gabarito|vastaus|răspuns|απάντηση|答|正解|回答|답|תשובה|คำตอบ|उत्तर|response|solution|correct|correct answer|correct option|réponse|antwort|antworten|lösung|lösungen|mark scheme|respuesta|risposta|resposta|antwoord|odpowiedź|svar|odpověď|válasz|cevap|đáp án|jawaban|ответ|відповідь|答え|答案|解答|정답|جواب',
    'definition|def|stands for|definición|definizione|definição|definitie|definicja|định nghĩa|определение|定义|定義|정의|تعريف',
    'meaning|mean|gloss|sense|sens|signification|bedeutung|significado|significato|betekenis|znaczenie|jelentés|anlam|anlamı|anlamlar|význam|betydelse|arti|artinya|nghĩa|значение|merkitys|betydning|σημασία|意味|意思|意義|意义|詞義|释义|釋義|含义|词义|뜻|의미|معنى|معنی|ความหมาย|अर्थ',
    'value',
    'answer index|correct index',
    'translation|translate|traduction|übersetzung|traducción|traduzione|tradução|vertaling|tłumaczenie|översättning|překlad|çeviri|terjemahan|перевод|переклад|訳|和訳|翻译|翻譯|번역|ترجمة|תרגום|คำแปล',
  ],
  hint: ['front hint|hint|indice|hinweis|tipp|pista|dica|подсказка|ヒント|提示'],
  backHint: ['back hint'],
  reading: [
    'reading|kana|hiragana|furigana|yomi|lecture|lesung|読み|よみ|読み方|ふりがな|ひらがな|かな|假名|读音',
    'onyomi|on yomi|音読み',
    'kunyomi|kun yomi|kun|訓読み',
    'pinyin|jyutping|zhuyin|拼音|注音|병음',
    'romaji|roman|romanized|romanised|romanization|romanisation|transliteration|translit|umschrift|ローマ字',
    'pronunciation|pronounce|pron|ipa|phonetic|transcription|prononciation|aussprache|lautschrift|pronunciación|pronúncia|wymowa|výslovnost|uitspraak|uttal|kiejtés|okunuş|okunuşu|telaffuz|fonetik|cara baca|phiên âm|phát âm|транскрипция|произношение|発音|发音|發音|讀音|読音|音标|音標|발음|คำอ่าน',
  ],
  gender: [
    'gender|g|genre|genus|geschlecht|género|genere|rodzaj|род',
    'article|artikel|artículo|articolo|artigo|lidwoord|rodzajnik|артикль',
  ],
  side: [
    'kanji|hanzi|hangul|character|char|simplified|漢字|汉字|简体',
    'country|state|pays|land|país',
    'capital|capitale|hauptstadt',
    'city|ville|stadt|ciudad',
    'verb|動詞|动词|глагол|werkwoord|verbe|verbo|infinitive|base form|base verbale|grundform|infinitif|infinitiv|infinitivo',
    'adjective|adjectif|adjektiv|adjetivo',
    'adverb|adverbe|adverbio',
    'noun|名詞|名词|nom|nomen|substantiv|sustantivo',
    'description|explanation|beschreibung|erklärung|explication|descripción|spiegazione|解释|解釋|説明|설명',
    'event|événement|ereignis|evento|событие|事件',
    'date|year|datum|jahr|année|fecha|año|дата|год|日期|年',
    ...'singular language source radical element symbol name target native foreign original text clue formula equation quantity'.split(
      ' ',
    ),
  ],
  section: [
    'category|topic|theme|subject|catégorie|thème|kategorie|thema|categoría|tema|kategoria|chủ đề|тема|категория|分类|分類|カテゴリ',
    'unit|unité|unidad|unidade|unità|einheit|单元|單元',
    'lesson|lekce|ders|lecke|lectio|과|leçon|lektion|lección|lezione|lição|lekcja|bài|урок|課|课',
    'chapter|chap|ch|kapitola|chapitre|kapitel|capítulo|capitolo|hoofdstuk|rozdział|глава|章',
    'week|semaine|woche|semana|settimana|неделя',
    'part|partie|teil|parte|phần|часть',
    ...'section session module deck set group list day'.split(' '),
  ],
  aside: [
    'note|comment|remark|remarque|notiz|notizen|bemerkung|kommentar|nota|extra|mnemonic|ghi chú|примечание|备注|備考|メモ',
    'example|ex|usage|context|exemple|beispiel|beispielsatz|ejemplo|esempio|exemplo|voorbeeld|przykład|örnek|ví dụ|câu mẫu|пример|用法|例|例文|例句|예문|مثال',
    'sentence|satz|oración|zdanie|cümle|kalimat|предложение|句子',
    'part of speech|parts of speech|pos|type|word type|word class|class|wortart|typ|tipo|nature|loại từ|từ loại|часть речи|品詞|词性|詞性|품사',
    'picture|image|img|photo|emoji|bild|imagen|imagem',
    'option|choice|alternative|choix|opción|opciones|opção|选项|選項|選択肢|alternativa|distractor|wrong|incorrect',
    'past|simple past|past simple|past tense|preterite|prétérit|präteritum|pretérito',
    'participle|past participle|participe|participe passé|partizip|perfekt|participio',
    'plural|pluriel|mehrzahl',
    'traditional|accented|繁体|繁體',
    'synonym|synonyme|sinónimo|sinonimo|đồng nghĩa|синоним|同义词|近义词|類義語|유의어',
    'antonym|opposite|gegenteil|contraire|antónimo|trái nghĩa|антоним|反义词|対義語|반의어',
    ...'conjugation collocation etymology root'.split(' '),
  ],
  bookkeeping: [
    'id|guid|uuid|no|nr|n|number|num|index|serial|rank|stt|sıra|nummer|numéro|lp|#|№|番号|序号|編號|번호',
    'level|difficulty|grade|niveau|nivel|cefr|hsk|jlpt|уровень|难度',
    'time|timestamp|created|updated|added|due',
    'audio|sound|mp3',
    'your name|student|pupil|author|user|email',
    'page|seite|página',
    ...'tag marks points stroke status score count frequency review interval box url link'.split(
      ' ',
    ),
  ],
};
