# Forms with no telling phrase. The first pattern that fits the start of a line names its shape.

- id: blank
  role: shape
  weight: -9
  pattern: '(?:\[[\w+-]+ [a-z]+\])?[\W_]*$'
  examples: ['------', '[zlib configure]']

- id: stack-frame
  role: shape
  weight: -4
  pattern: '(?:\[\w+\] +)?(?:at \S+ ?\(|at \S+:\d+|File \"|#\d+ +(?:0x|\w\S* \()|from \S+:\d+|\S+:\d+:in \S+$|\d+: +0x|\.\.\. \d+ more|\? ?\w+\+0x|\w+\+0x[\da-f]+/)'
  examples: ['at demo.App.run(App.java:9)', '#3  0x00007f12 in abort ()']

- id: command
  role: shape
  weight: -4
  pattern: '\$ |\++ |(?:sudo|echo|export|cd) |\S+@\S+[$#] |(?:\S*/)?(?:g?cc|[gc]\+\+|clang\+*|hipcc|nvcc) +-'
  examples: ['$ make error-pages', gcc -Werror -c a.c]

- id: source-code
  role: shape
  weight: -3.5
  pattern: '\d* *\| |> +\d+ \||(?:if|elif|raise|throw|return|def|except|catch|try|import|self|const|let|var|assert|printf|print)\b[ .(:]|#\s*(?:include|define|if|error)|//|/\*|\} |\([a-z][\w*-]* (?:[\w*-]+ ){0,2}\('
  examples: ['raise ValueError("no table")', '3 |   t.size();', '(if known (load name) (error "no table"))']

- id: markdown
  name: Markdown
  role: shape
  weight: -4
  pattern: '!\[|[-*] \[[ xX]\] '
  examples: ['- [ ] Fix the error message']

- id: help-text
  role: shape
  weight: -4
  pattern: '--?[a-zA-Z][\w-]*\S*(?: \S+)?  +\w'
  examples: ['--strict  treat a missing file as an error']

- id: commit
  role: shape
  weight: -4
  pattern: '(?=\d*[a-f])[\da-f]{7,40} [A-Za-z(]'
  examples: [abc1234 Fix a crash when a file is not found]

- id: notice
  role: shape
  weight: -2.5
  pattern: '[NW]: '
  examples: ['N: Download is performed unsandboxed as root']

- id: build-step
  role: shape
  weight: -3
  pattern: '\[ *\d+(?:%|/\d+)\] (?:Buil|Link|Generat|Compil|Install|Perform|Complet)'
  examples: ['[ 50%] Linking CXX executable app', '[3/99] Building C object error.c.o']

- id: location
  role: shape
  weight: 2
  pattern: '[\w./\\@:~+-]+\.\w{1,8}(?::\d+|\(\d+[,)])\S* +\S|\d+:\d+\s+\S'
  examples: ['pkg/a.go:12:2: ineffectual assignment to x']

- id: pytest-detail
  role: shape
  weight: 2.5
  pattern: 'E {2,}\S'
  examples: ['E   assert 3 == 4']

- id: program-message
  role: shape
  weight: 0.5
  pattern: '[\w./+-]+: \S'
  examples: ['check: 3 entries are out of order']

- id: path
  role: shape
  weight: -1
  pattern: '\S*/\S*$'
  examples: [build/error/a.o]
