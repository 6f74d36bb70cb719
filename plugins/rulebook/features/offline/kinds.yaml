# Regular expressions over a file's whole path from the site's root.

left out:
  # Read by hosts, crawlers and debuggers. A host may refuse to serve some of them.
  - CNAME|_headers|_redirects|404\.html|sitemap\.xml(\.gz)?|.*\.(js|css)\.map|assets/share/.*|(.*/)?\..*
  # Material's search, which ours replaces.
  - assets/javascripts/(lunr|workers)/.*
  # The browser keeps the service worker itself.
  - rulebook-sw\.js|assets/rulebook/offline/.*

# Checked against its digest, and then served with no request for as long as the build lasts.
code:
  - .*\.(m?js|css|woff2?)|assets/rulebook/.*|search/.*

# Small scripts that a new build may have split or renamed, so an update takes them all.
modules:
  - assets/rulebook/(?!vendor/).*\.js

# Whoever has started Python or search, and so fetched one of these, keeps what it needs to start again.
needs:
  assets/rulebook/browser/worker.js:
    - assets/rulebook/vendor/pyodide/(?!library\.zip).*|assets/rulebook/python/.*
  search/names.json:
    - assets/rulebook/features/search/.*|search/(text\.json|worker\.js)
