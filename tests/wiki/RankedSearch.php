<?php
/** As on Wikipedia, every word must match and the best page comes first. Stock SQLite search is unranked. */
class RankedSearch extends SearchDatabase {
	protected function doSearchTitleInDB( $term ) {
		return null;
	}

	protected function doSearchTextInDB( $term ) {
		$language = MediaWiki\MediaWikiServices::getInstance()->getContentLanguage();
		preg_match_all( '/[\p{L}\p{N}]+/u', $language->normalizeForSearch( $language->lc( $term ) ), $words );
		$db = $this->lb->getConnectionRef( DB_REPLICA );
		$match = $db->addQuotes( '"' . implode( '" "', $words[0] ) . '"' );
		$sql = "SELECT page_id, page_namespace, page_title FROM ranked JOIN page ON page_id = ranked.rowid
			WHERE ranked MATCH $match AND page_namespace = 0 ORDER BY bm25(ranked, 10.0, 1.0)";
		return new SqlSearchResultSet( $db->query( $db->limitResult( $sql, $this->limit, $this->offset ) ), $words[0] );
	}
}
